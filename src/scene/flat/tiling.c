#include "scene/flat/tiling.h"

#include "engine/geometry/polygon.h"

#define HOURS 12

/* How much of its size a symbol keeps, to stay clear of an arrowhead. */
#define SHARE_BESIDE_ARROW 0.75

typedef struct {
  RubixTile tile;
  guint first_corner;
  double width; /* up to that of a cubie */
} Entry;

struct RubixTiling {
  GArray *entries;
  GArray *corners; /* RubixVector, with a Z of 0 */
  GArray *captions;
};

RubixTiling *
rubix_tiling_new (void)
{
  RubixTiling *self = g_new (RubixTiling, 1);

  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  self->corners = g_array_new (FALSE, FALSE, sizeof (RubixVector));
  self->captions = g_array_new (FALSE, FALSE, sizeof (RubixCaption));
  return self;
}

void
rubix_tiling_free (RubixTiling *self)
{
  g_array_unref (self->entries);
  g_array_unref (self->corners);
  g_array_unref (self->captions);
  g_free (self);
}

static const RubixVector *
get_outline (const RubixTiling *self, const Entry *entry)
{
  return &g_array_index (self->corners, RubixVector, entry->first_corner);
}

void
rubix_tiling_add (RubixTiling *self, RubixTile tile, const RubixNetPoint *corners)
{
  Entry entry = { tile, self->corners->len };
  RubixVector center;

  for (guint i = 0; i < tile.n_corners; i++)
    g_array_append_vals (self->corners, &(RubixVector){ corners[i].x, corners[i].y, 0 }, 1);
  center = rubix_polygon_find_center (get_outline (self, &entry), tile.n_corners);
  entry.width = fmin (1, rubix_polygon_measure_width (get_outline (self, &entry), tile.n_corners));
  entry.tile.center = (RubixNetPoint){ center.x, center.y };
  if (tile.kind == RUBIX_TILE_STICKER) {
    entry.tile.letter_room = entry.width;
    entry.tile.symbol_room = entry.width * (tile.hour != 0 ? SHARE_BESIDE_ARROW : 1);
  }
  g_array_append_val (self->entries, entry);
}

RubixTransform
rubix_side_place (const RubixStickerValues *colors, guint side)
{
  return rubix_sticker_values_place (
      colors, rubix_puzzle_get_side (rubix_sticker_values_get_puzzle (colors), side)->piece,
      (RubixMove){ 0 }, 0);
}

gboolean
rubix_side_faces (const RubixStickerValues *colors, guint side, RubixVector direction)
{
  const RubixSide *info = rubix_puzzle_get_side (rubix_sticker_values_get_puzzle (colors), side);
  const RubixTransform place = rubix_side_place (colors, side);

  return rubix_vector_near (rubix_transform_direction (&place, info->plane.normal), direction);
}

guint
rubix_side_read_hour (const RubixStickerValues *colors, guint side, const RubixFace *face)
{
  const RubixPuzzle *puzzle = rubix_sticker_values_get_puzzle (colors);
  const guint sticker = rubix_puzzle_get_side (puzzle, side)->sticker;
  const RubixVector *arrow =
      sticker != RUBIX_NONE ? rubix_puzzle_get_arrow (puzzle, sticker) : NULL;
  const RubixTransform place = rubix_side_place (colors, side);
  RubixNetPoint tip;
  long hour;

  if (arrow == NULL || rubix_sticker_values_get (colors, sticker) == RUBIX_BLANK)
    return 0;
  tip = rubix_flat_view_apply ((RubixFlatView){ face }, rubix_transform_direction (&place, *arrow));
  hour = lround (atan2 (tip.x, -tip.y) * HOURS / (2 * G_PI));
  return (guint) (hour > 0 ? hour : hour + HOURS);
}

void
rubix_tiling_add_side (RubixTiling *self, RubixTile tile, const RubixStickerValues *colors,
                       guint side, RubixFlatView projection)
{
  const RubixPuzzle *puzzle = rubix_sticker_values_get_puzzle (colors);
  const RubixSide *info = rubix_puzzle_get_side (puzzle, side);
  const RubixTransform place = rubix_side_place (colors, side);
  RubixNetPoint corners[RUBIX_MAX_CORNERS];

  for (guint i = 0; i < info->n_corners; i++)
    corners[i] = rubix_flat_view_apply (
        projection,
        rubix_transform_point (&place, rubix_puzzle_get_side_corners (puzzle, side)[i]));
  tile.kind = info->sticker == RUBIX_NONE ? RUBIX_TILE_BARE : tile.kind;
  tile.sticker = info->sticker;
  tile.n_corners = info->n_corners;
  tile.hour = rubix_side_read_hour (colors, side, projection.face);
  rubix_tiling_add (self, tile, corners);
}

void
rubix_tiling_add_caption (RubixTiling *self, const char *text, RubixNetPoint center)
{
  const RubixCaption caption = { text, center };

  g_array_append_val (self->captions, caption);
}

guint
rubix_tiling_count_tiles (const RubixTiling *self)
{
  return self->entries->len;
}

const RubixTile *
rubix_tiling_get_tile (const RubixTiling *self, guint index)
{
  return &g_array_index (self->entries, Entry, index).tile;
}

const RubixCaption *
rubix_tiling_get_captions (const RubixTiling *self, guint *n_captions)
{
  *n_captions = self->captions->len;
  return (const RubixCaption *) (gconstpointer) self->captions->data;
}

RubixNetPoint
rubix_tiling_locate_corner (const RubixTiling *self, guint index, guint corner, double share)
{
  const Entry *entry = &g_array_index (self->entries, Entry, index);
  const RubixVector center = { entry->tile.center.x, entry->tile.center.y, 0 };
  const RubixVector inset =
      rubix_polygon_inset_corner (get_outline (self, entry), entry->tile.n_corners, center, corner,
                                  (1 - share) / 2 * entry->width);

  return (RubixNetPoint){ inset.x, inset.y };
}

/* The corners may run either way round. */
static gboolean
contains (const RubixVector *corners, guint n_corners, RubixNetPoint point)
{
  double least = 0, most = 0;

  for (guint i = 0; i < n_corners; i++) {
    const RubixVector a = corners[i], b = corners[(i + 1) % n_corners];
    const double turn = (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);

    least = fmin (least, turn);
    most = fmax (most, turn);
  }
  return least > -RUBIX_EPSILON || most < RUBIX_EPSILON;
}

guint
rubix_tiling_pick (const RubixTiling *self, RubixNetPoint point)
{
  for (guint i = self->entries->len; i-- > 0;) {
    const Entry *entry = &g_array_index (self->entries, Entry, i);

    if (contains (get_outline (self, entry), entry->tile.n_corners, point))
      return entry->tile.sticker;
  }
  return RUBIX_NONE;
}
