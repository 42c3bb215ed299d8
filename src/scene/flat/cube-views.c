/* A mod of a cube as seen from its six sides, laid out like the cube's net. Each view has room for
 * any shape that the puzzle can take. */

#include "engine/shapes/mod/mod.h"
#include "scene/flat/design.h"

#define N_COLUMNS 4
#define N_ROWS 3

/* With more, a deep sticker would be as dark as bare plastic. */
#define MOST_SHADE 0.6

/* A side of a piece that faces the viewer. */
typedef struct {
  guint side;
  double height;            /* toward the viewer */
  RubixNetCell first, last; /* of the cubies that it covers */
} Patch;

typedef struct {
  int n_layers;
  GArray *patches;       /* from back to front */
  const Patch **nearest; /* for each cubie, row by row; NULL where one sees past the puzzle */
} View;

static void
view_clear (View *self)
{
  g_array_unref (self->patches);
  g_free (self->nearest);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (View, view_clear)

/* The Mirror Cube's outer layers count as one cubie, however thick they are. */
static int
find_cubie (const View *self, double position)
{
  return CLAMP ((int) floor (position + self->n_layers / 2.0), 0, self->n_layers - 1);
}

static Patch
make_patch (const View *self, const RubixStickerValues *colors, guint side, const RubixFace *face)
{
  const RubixPuzzle *puzzle = rubix_sticker_values_get_puzzle (colors);
  const RubixTransform place = rubix_side_place (colors, side);
  const RubixVector *corners = rubix_puzzle_get_side_corners (puzzle, side);
  const RubixVector corner = rubix_transform_point (&place, corners[0]);
  const RubixNetPoint a = rubix_flat_view_apply ((RubixFlatView){ face }, corner);
  const RubixNetPoint b =
      rubix_flat_view_apply ((RubixFlatView){ face }, rubix_transform_point (&place, corners[2]));

  return (Patch){ side,
                  rubix_vector_dot (corner, face->normal),
                  { find_cubie (self, fmin (a.x, b.x) + RUBIX_EPSILON),
                    find_cubie (self, fmin (a.y, b.y) + RUBIX_EPSILON) },
                  { find_cubie (self, fmax (a.x, b.x) - RUBIX_EPSILON),
                    find_cubie (self, fmax (a.y, b.y) - RUBIX_EPSILON) } };
}

static int
compare_heights (gconstpointer first, gconstpointer second)
{
  const double rise = ((const Patch *) first)->height - ((const Patch *) second)->height;

  return (rise > RUBIX_EPSILON) - (rise < -RUBIX_EPSILON);
}

static View
look_at (const RubixStickerValues *colors, const RubixFace *face)
{
  const RubixPuzzle *puzzle = rubix_sticker_values_get_puzzle (colors);
  const guint n_layers = rubix_puzzle_get_mod (puzzle)->n_layers;
  const View self = { (int) n_layers, g_array_new (FALSE, FALSE, sizeof (Patch)),
                      g_new0 (const Patch *, (gsize) n_layers *n_layers) };

  for (guint side = 0; side < rubix_puzzle_count_sides (puzzle); side++)
    if (rubix_side_faces (colors, side, face->normal)) {
      const Patch patch = make_patch (&self, colors, side, face);

      g_array_append_val (self.patches, patch);
    }
  g_array_sort (self.patches, compare_heights);
  for (guint i = 0; i < self.patches->len; i++) {
    const Patch *patch = &g_array_index (self.patches, Patch, i);

    for (int y = patch->first.y; y <= patch->last.y; y++)
      for (int x = patch->first.x; x <= patch->last.x; x++)
        self.nearest[y * self.n_layers + x] = patch;
  }
  return self;
}

/* How far the lettering goes for each cubie. It has room for an arrow after a letter, and for the
 * lines that join the letters of a bandaged piece. */
static RubixNetCell
get_pitch (const RubixPuzzle *puzzle)
{
  if (rubix_puzzle_is_mod (puzzle, RUBIX_MOD_BANDAGED))
    return (RubixNetCell){ 4, 2 };
  return (RubixNetCell){ rubix_puzzle_is_mod (puzzle, RUBIX_MOD_SUPER) ? 3 : 2, 1 };
}

/* The same for each view, with the space after it. */
static RubixNetCell
get_view_pitch (const RubixPuzzle *puzzle)
{
  const RubixNetCell pitch = get_pitch (puzzle);
  const int n_layers = (int) rubix_puzzle_get_mod (puzzle)->n_layers;

  return (RubixNetCell){ n_layers * pitch.x + 2, (n_layers - 1) * pitch.y + 2 };
}

/* Pieces of several sizes can only be told apart with a pixel between them. */
static RubixFlatStyle
get_style (const RubixPuzzle *puzzle)
{
  const gboolean needs_borders = rubix_puzzle_is_mod (puzzle, RUBIX_MOD_BANDAGED) ||
                                 rubix_puzzle_is_mod (puzzle, RUBIX_MOD_MIRROR);
  const RubixNetCell pitch = get_view_pitch (puzzle);

  return (RubixFlatStyle){ .gap = rubix_net_get_usual_gap (rubix_puzzle_get_plain (puzzle)).x,
                           .has_boxes = TRUE,
                           .least_rows = needs_borders ? 1.5 : 1,
                           .most_rows = 5,
                           .row_step = needs_borders ? 0.5 : 1,
                           .lettering = { N_COLUMNS * pitch.x - 2, N_ROWS * pitch.y - 1 } };
}

/* Any face may come to lie on any side. */
static double
measure_view (const RubixPuzzle *puzzle)
{
  double reach = 0;

  for (guint face = 0; face < rubix_puzzle_count_faces (puzzle); face++)
    reach = fmax (reach, rubix_puzzle_get_face (puzzle, face)->distance);
  return 2 * reach;
}

static RubixNetPoint
measure (const RubixPuzzle *puzzle, RubixNetPoint gap)
{
  const double size = measure_view (puzzle);

  return (RubixNetPoint){ N_COLUMNS * (size + gap.x) - gap.x, N_ROWS * (size + gap.y) - gap.y };
}

/* Only a Mirror Cube's pieces can show from behind others of their row. Having one color, it alone
 * is shaded to show which stand out. */
static void
tile_view (const RubixStickerValues *colors, RubixFlatView projection, RubixTiling *tiling)
{
  const gboolean is_mirror =
      rubix_puzzle_is_mod (rubix_sticker_values_get_puzzle (colors), RUBIX_MOD_MIRROR);
  g_auto (View) view = look_at (colors, projection.face);
  const double top = g_array_index (view.patches, Patch, view.patches->len - 1).height;

  for (guint i = 0; i < view.patches->len; i++) {
    const Patch *patch = &g_array_index (view.patches, Patch, i);
    const RubixTile tile = { RUBIX_TILE_STICKER,
                             .shade = is_mirror ? MOST_SHADE * fmin (1, top - patch->height) : 0,
                             .is_stacked = is_mirror };

    if (is_mirror || view.nearest[patch->first.y * view.n_layers + patch->first.x] == patch)
      rubix_tiling_add_side (tiling, tile, colors, patch->side, projection);
  }
}

static void
tile (const RubixStickerValues *colors, RubixNetPoint gap, RubixTiling *tiling)
{
  const RubixPuzzle *puzzle = rubix_sticker_values_get_puzzle (colors);
  const double size = measure_view (puzzle);

  for (guint i = 0; i < rubix_puzzle_count_faces (puzzle); i++) {
    const RubixFace *face = rubix_puzzle_get_face (puzzle, i);
    const RubixNetPoint center = { face->net_column * (size + gap.x) + size / 2,
                                   face->net_row * (size + gap.y) + size / 2 };

    tile_view (colors, (RubixFlatView){ face, center }, tiling);
  }
}

static void
spell_cubie (const RubixScene *scene, const RubixFace *face, const Patch *patch, RubixNetCell cubie,
             RubixLettering *lettering)
{
  const RubixPuzzle *puzzle = rubix_scene_get_puzzle (scene);
  const guint sticker = rubix_puzzle_get_side (puzzle, patch->side)->sticker;
  const RubixTile tile = { .hour = rubix_side_read_hour (scene->colors, patch->side, face) };
  const RubixNetCell pitch = get_pitch (puzzle), view_pitch = get_view_pitch (puzzle);
  const int x = (int) face->net_column * view_pitch.x + cubie.x * pitch.x;
  const int y = (int) face->net_row * view_pitch.y + cubie.y * pitch.y;

  rubix_lettering_put (lettering, x, y, sticker == RUBIX_NONE ? '#' : 0, sticker);
  rubix_lettering_write (lettering, x + 1, y,
                         cubie.x < patch->last.x ? "---"
                         : tile.hour != 0        ? rubix_tile_spell_pointer (&tile, TRUE)
                                                 : " ",
                         sticker);
  if (cubie.y < patch->last.y)
    rubix_lettering_write (lettering, x, y + 1, "| ", sticker);
}

static void
spell (const RubixScene *scene, RubixLettering *lettering)
{
  const RubixPuzzle *puzzle = rubix_scene_get_puzzle (scene);

  for (guint i = 0; i < rubix_puzzle_count_faces (puzzle); i++) {
    const RubixFace *face = rubix_puzzle_get_face (puzzle, i);
    g_auto (View) view = look_at (scene->colors, face);

    for (int cubie = 0; cubie < view.n_layers * view.n_layers; cubie++)
      if (view.nearest[cubie] != NULL)
        spell_cubie (scene, face, view.nearest[cubie],
                     (RubixNetCell){ cubie % view.n_layers, cubie / view.n_layers }, lettering);
  }
}

const RubixFlatDesign rubix_cube_views = { get_style, measure, tile, spell };
