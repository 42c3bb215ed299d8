/* A Square-1's top and bottom next to each other, each seen face on as in a cube's net, with the
 * side colors of its pieces as a rim. Below them is the front of the equator. */

#include <glib/gi18n.h>

#include "engine/shapes/cuboid/cuboid.h"
#include "engine/shapes/square-1/square-1.h"
#include "scene/flat/design.h"
#include "theory/colors.h"

/* How much farther out than a piece its rim ends. */
#define RIM_SCALE 1.3

#define CUT_WIDTH 0.09
#define EQUATOR_HEIGHT 0.6

/* In the lettering, the pieces' letters stand in a ring. */
#define RING_COLUMNS 8
#define RING_ROWS 4
#define LAYER_COLUMNS (2 * RING_COLUMNS + 3)
#define LAYER_ROWS (2 * RING_ROWS + 3)
#define COLUMNS_PER_LAYER (LAYER_COLUMNS + 4)
#define ALL_COLUMNS (COLUMNS_PER_LAYER + LAYER_COLUMNS)
#define COLUMNS_PER_UNIT 3

static const struct {
  guint face;
  const char *title;
} layers[] = { { RUBIX_CUBOID_U, N_ ("Top") }, { RUBIX_CUBOID_D, N_ ("Bottom") } };

static RubixFlatStyle
get_style (const RubixPuzzle *puzzle)
{
  return (RubixFlatStyle){ .gap = 0.6,
                           .least_rows = 2.25,
                           .most_rows = 6,
                           .row_step = 0.125,
                           .lettering = { ALL_COLUMNS, LAYER_ROWS + 3 } };
}

static double
get_half_width (const RubixPuzzle *puzzle)
{
  return rubix_puzzle_get_face (puzzle, RUBIX_CUBOID_F)->distance;
}

static double
get_reach (const RubixPuzzle *puzzle)
{
  return RIM_SCALE * G_SQRT2 * get_half_width (puzzle);
}

static RubixNetPoint
measure (const RubixPuzzle *puzzle, RubixNetPoint gap)
{
  return (RubixNetPoint){ 4 * get_reach (puzzle) + gap.x,
                          2 * get_reach (puzzle) + EQUATOR_HEIGHT + 2 * gap.y };
}

/* The unit vector across the cut, as seen on @face. */
static RubixNetPoint
get_across_cut (const RubixPuzzle *puzzle, const RubixFace *face)
{
  return rubix_flat_view_apply (
      (RubixFlatView){ face },
      rubix_puzzle_get_axis (puzzle, rubix_square_1_slice ().axis)->direction);
}

/* The two corners of @sticker that lie farthest toward @face, as seen from there. */
static void
find_edge (const RubixStickerValues *colors, guint sticker, const RubixFace *face,
           RubixNetPoint ends[2])
{
  const RubixPuzzle *puzzle = rubix_sticker_values_get_puzzle (colors);
  const RubixSticker *info = rubix_puzzle_get_sticker (puzzle, sticker);
  const RubixTransform place =
      rubix_sticker_values_place (colors, info->piece, (RubixMove){ 0 }, 0);
  const RubixVector center = rubix_transform_point (&place, info->center);

  ends[0] = ends[1] = (RubixNetPoint){ 0, 0 };
  for (guint i = 0, n_ends = 0; i < info->n_corners && n_ends < 2; i++) {
    const RubixVector corner =
        rubix_transform_point (&place, rubix_puzzle_get_outline (puzzle, sticker)[i]);

    if (rubix_vector_dot (rubix_vector_subtract (corner, center), face->normal) > 0)
      ends[n_ends++] = rubix_flat_view_apply ((RubixFlatView){ face }, corner);
  }
}

static gboolean
is_cap (const RubixStickerValues *colors, guint side, const RubixFace *face)
{
  return rubix_puzzle_get_side (rubix_sticker_values_get_puzzle (colors), side)->sticker !=
             RUBIX_NONE &&
         rubix_side_faces (colors, side, face->normal);
}

static RubixNetPoint
advance (RubixNetPoint start, RubixNetPoint direction, double distance)
{
  return (RubixNetPoint){ start.x + distance * direction.x, start.y + distance * direction.y };
}

/* It lies under the pieces, and shows at either end. */
static void
tile_cut (const RubixPuzzle *puzzle, RubixFlatView view, RubixTiling *tiling)
{
  const RubixNetPoint across = get_across_cut (puzzle, view.face), along = { -across.y, across.x };
  const RubixNetPoint from = advance (view.center, along, get_reach (puzzle) - CUT_WIDTH);
  const RubixNetPoint to = advance (view.center, along, CUT_WIDTH - get_reach (puzzle));
  const RubixNetPoint corners[] = {
    advance (from, across, CUT_WIDTH / 2),
    advance (to, across, CUT_WIDTH / 2),
    advance (to, across, -CUT_WIDTH / 2),
    advance (from, across, -CUT_WIDTH / 2),
  };

  rubix_tiling_add (tiling, (RubixTile){ RUBIX_TILE_CUT, RUBIX_NONE, 4 }, corners);
}

static void
tile_piece (const RubixStickerValues *colors, guint cap, RubixFlatView view, RubixTiling *tiling)
{
  const RubixPuzzle *puzzle = rubix_sticker_values_get_puzzle (colors);
  const RubixSide *side = rubix_puzzle_get_side (puzzle, cap);
  const RubixPiece *piece = rubix_puzzle_get_piece (puzzle, side->piece);

  rubix_tiling_add_side (tiling, (RubixTile){ RUBIX_TILE_STICKER }, colors, cap, view);
  for (guint i = 0; i < piece->n_stickers; i++) {
    RubixNetPoint ends[2];

    if (piece->stickers[i] == side->sticker)
      continue;
    find_edge (colors, piece->stickers[i], view.face, ends);
    rubix_tiling_add (tiling, (RubixTile){ RUBIX_TILE_STICKER, piece->stickers[i], 4 },
                      (RubixNetPoint[]){ advance (view.center, ends[0], 1),
                                         advance (view.center, ends[1], 1),
                                         advance (view.center, ends[1], RIM_SCALE),
                                         advance (view.center, ends[0], RIM_SCALE) });
  }
}

/* The stickers at the front of the equator, from left to right. Each starts at the cut. */
typedef struct {
  guint stickers[2];
  double widths[2];
} Equator;

static Equator
read_equator (const RubixStickerValues *colors)
{
  const RubixPuzzle *puzzle = rubix_sticker_values_get_puzzle (colors);
  Equator self = { { 0 } };
  double fronts[2] = { 0, 0 };

  for (guint sticker = 0; sticker < rubix_puzzle_count_stickers (puzzle); sticker++) {
    RubixNetPoint ends[2];
    guint half;

    if (rubix_puzzle_get_sticker (puzzle, sticker)->piece < RUBIX_SQUARE_1_N_PIECES)
      continue;
    find_edge (colors, sticker, rubix_puzzle_get_face (puzzle, RUBIX_CUBOID_U), ends);
    half = ends[0].x + ends[1].x > -get_half_width (puzzle);
    if (ends[0].y + ends[1].y > fronts[half]) {
      fronts[half] = ends[0].y + ends[1].y;
      self.stickers[half] = sticker;
      self.widths[half] = hypot (ends[0].x - ends[1].x, ends[0].y - ends[1].y);
    }
  }
  return self;
}

static void
tile_equator (const RubixStickerValues *colors, RubixNetPoint corner, RubixTiling *tiling)
{
  const Equator equator = read_equator (colors);

  for (guint i = 0; i < 2; i++) {
    const RubixNetPoint end = { corner.x + equator.widths[i], corner.y + EQUATOR_HEIGHT };

    rubix_tiling_add (tiling, (RubixTile){ RUBIX_TILE_STICKER, equator.stickers[i], 4 },
                      (RubixNetPoint[]){ corner, { end.x, corner.y }, end, { corner.x, end.y } });
    corner.x = end.x;
  }
}

static const char *
name_equator (const RubixStickerValues *colors)
{
  const Equator equator = read_equator (colors);

  if (rubix_sticker_values_get (colors, equator.stickers[1]) == RUBIX_BLANK)
    return _ ("Middle layer");
  return equator.widths[1] > equator.widths[0] + RUBIX_EPSILON ? _ ("Middle layer: square")
                                                               : _ ("Middle layer: flipped");
}

static void
tile (const RubixStickerValues *colors, RubixNetPoint gap, RubixTiling *tiling)
{
  const RubixPuzzle *puzzle = rubix_sticker_values_get_puzzle (colors);
  const RubixNetPoint size = measure (puzzle, gap);
  const double reach = get_reach (puzzle);

  for (guint i = 0; i < G_N_ELEMENTS (layers); i++) {
    const RubixFlatView view = { rubix_puzzle_get_face (puzzle, layers[i].face),
                                 { reach + i * (2 * reach + gap.x), reach + gap.y } };

    rubix_tiling_add_caption (tiling, _ (layers[i].title),
                              (RubixNetPoint){ view.center.x, gap.y / 2 });
    tile_cut (puzzle, view, tiling);
    for (guint side = 0; side < rubix_puzzle_count_sides (puzzle); side++)
      if (is_cap (colors, side, view.face))
        tile_piece (colors, side, view, tiling);
  }
  tile_equator (colors, (RubixNetPoint){ size.x / 2 - get_half_width (puzzle), 2 * reach + gap.y },
                tiling);
  rubix_tiling_add_caption (tiling, name_equator (colors),
                            (RubixNetPoint){ size.x / 2, size.y - gap.y / 2 });
}

/* A piece's letters are its cap's, and then its sides' clockwise. */
static void
spell_piece (const RubixStickerValues *colors, guint cap, RubixFlatView view,
             RubixLettering *lettering)
{
  const RubixPuzzle *puzzle = rubix_sticker_values_get_puzzle (colors);
  const RubixSide *side = rubix_puzzle_get_side (puzzle, cap);
  const RubixPiece *piece = rubix_puzzle_get_piece (puzzle, side->piece);
  const RubixTransform place = rubix_side_place (colors, cap);
  const RubixNetPoint way = rubix_flat_view_apply ((RubixFlatView){ view.face },
                                                   rubix_transform_point (&place, piece->position));
  const int x = (int) view.center.x + (int) lround (RING_COLUMNS * way.x) - 1;
  const int y = (int) view.center.y + (int) lround (RING_ROWS * way.y);

  rubix_lettering_put (lettering, x, y, 0, side->sticker);
  for (guint i = 0; i < piece->n_stickers; i++) {
    RubixNetPoint ends[2], middle;

    if (piece->stickers[i] == side->sticker)
      continue;
    find_edge (colors, piece->stickers[i], view.face, ends);
    middle = advance (ends[0], ends[1], 1);
    rubix_lettering_put (lettering, x + 1 + (way.x * middle.y - way.y * middle.x > RUBIX_EPSILON),
                         y, 0, piece->stickers[i]);
  }
}

static void
spell_cut (const RubixPuzzle *puzzle, RubixFlatView view, RubixLettering *lettering)
{
  const RubixNetPoint across = get_across_cut (puzzle, view.face);
  const double slope = -across.y / across.x * RING_COLUMNS / RING_ROWS;

  for (int row = -RING_ROWS - 1; row <= RING_ROWS + 1; row++)
    if (ABS (row) != RING_ROWS)
      rubix_lettering_put (lettering, (int) view.center.x + (int) lround (slope * row),
                           (int) view.center.y + row, slope < 0 ? '/' : '\\', RUBIX_NONE);
}

static void
spell (const RubixScene *scene, RubixLettering *lettering)
{
  const RubixPuzzle *puzzle = rubix_scene_get_puzzle (scene);
  const Equator equator = read_equator (scene->colors);
  int x = ALL_COLUMNS / 2 - (int) lround (COLUMNS_PER_UNIT * get_half_width (puzzle));

  for (guint i = 0; i < G_N_ELEMENTS (layers); i++) {
    const RubixFlatView view = { rubix_puzzle_get_face (puzzle, layers[i].face),
                                 { i * COLUMNS_PER_LAYER + RING_COLUMNS + 1, RING_ROWS + 2 } };

    rubix_lettering_add_caption (lettering, _ (layers[i].title), view.center.x + 0.5, 0);
    spell_cut (puzzle, view, lettering);
    for (guint side = 0; side < rubix_puzzle_count_sides (puzzle); side++)
      if (is_cap (scene->colors, side, view.face))
        spell_piece (scene->colors, side, view, lettering);
  }
  for (guint i = 0; i < 2; i++, x++)
    for (long n = lround (COLUMNS_PER_UNIT * equator.widths[i]); n > 0; n--)
      rubix_lettering_put (lettering, x++, LAYER_ROWS + 1, 0, equator.stickers[i]);
  rubix_lettering_add_caption (lettering, name_equator (scene->colors), ALL_COLUMNS / 2.0,
                               LAYER_ROWS + 2);
}

const RubixFlatDesign rubix_square_1_layers = { get_style, measure, tile, spell };
