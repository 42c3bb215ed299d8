/* A Clock's two sides next to each other, each as seen when facing it with twelve o'clock up. */

#include <glib/gi18n.h>

#include "engine/shapes/clock/clock.h"
#include "scene/flat/design.h"

/* In the lettering. A dial has its hour, and room for a bracket at either end. */
#define DIAL_COLUMNS 4
#define COLUMNS_PER_DIAL (DIAL_COLUMNS + 1)
#define SIDE_COLUMNS (3 * COLUMNS_PER_DIAL - 1)
#define COLUMNS_PER_SIDE (SIDE_COLUMNS + 5)
#define ROWS_PER_DIAL 2

static const RubixFace views[] = {
  { .title = N_ ("Front"), .normal = { 0, 0, 1 }, .right = { 1, 0, 0 }, .down = { 0, -1, 0 } },
  { .title = N_ ("Back"), .normal = { 0, 0, -1 }, .right = { -1, 0, 0 }, .down = { 0, -1, 0 } },
};

static RubixFlatStyle
get_style (const RubixPuzzle *puzzle)
{
  return (
      RubixFlatStyle){ .gap = 0.45,
                       .least_rows = 3,
                       .most_rows = 10,
                       .row_step = 1,
                       .lettering = { COLUMNS_PER_SIDE + SIDE_COLUMNS, 3 * ROWS_PER_DIAL + 1 } };
}

/* The case and some room around it. A terminal of the usual size has eight pixels to the unit, and
 * there the dials' numbers then lie in their middles. */
static double
get_reach (const RubixPuzzle *puzzle)
{
  return ceil (8 * rubix_puzzle_get_radius (puzzle)) / 8;
}

static RubixNetPoint
measure (const RubixPuzzle *puzzle, RubixNetPoint gap)
{
  const double diameter = 2 * get_reach (puzzle);

  return (RubixNetPoint){ 2 * diameter + gap.x, diameter + gap.y };
}

static gboolean
shows (const RubixStickerValues *colors, guint side, const RubixFace *view, RubixClockFace part)
{
  const RubixPuzzle *puzzle = rubix_sticker_values_get_puzzle (colors);
  const guint sticker = rubix_puzzle_get_side (puzzle, side)->sticker;

  return sticker != RUBIX_NONE && rubix_puzzle_get_sticker (puzzle, sticker)->face == part &&
         rubix_side_faces (colors, side, view->normal);
}

static void
tile (const RubixStickerValues *colors, RubixNetPoint gap, RubixTiling *tiling)
{
  static const RubixClockFace parts[] = { RUBIX_CLOCK_FACE_CASE, RUBIX_CLOCK_FACE_PIN,
                                          RUBIX_CLOCK_FACE_DIAL };
  const RubixPuzzle *puzzle = rubix_sticker_values_get_puzzle (colors);
  const double radius = get_reach (puzzle);

  for (guint i = 0; i < G_N_ELEMENTS (views); i++) {
    const RubixNetPoint center = { radius + i * (2 * radius + gap.x), radius + gap.y };

    rubix_tiling_add_caption (tiling, _ (views[i].title), (RubixNetPoint){ center.x, gap.y / 2 });
    for (guint part = 0; part < G_N_ELEMENTS (parts); part++)
      for (guint side = 0; side < rubix_puzzle_count_sides (puzzle); side++)
        if (shows (colors, side, &views[i], parts[part]))
          rubix_tiling_add_side (tiling, (RubixTile){ RUBIX_TILE_PART }, colors, side,
                                 (RubixFlatView){ &views[i], center });
  }
}

/* A number has no lowercase, so a marked dial has brackets instead. */
static void
spell_dial (const RubixScene *scene, guint side, guint view, RubixLettering *lettering)
{
  const RubixPuzzle *puzzle = rubix_scene_get_puzzle (scene);
  const guint sticker = rubix_puzzle_get_side (puzzle, side)->sticker;
  const RubixTransform place = rubix_side_place (scene->colors, side);
  const RubixNetPoint center = rubix_flat_view_apply (
      (RubixFlatView){ &views[view], { 1, 1 } },
      rubix_transform_point (&place, rubix_puzzle_get_sticker (puzzle, sticker)->center));
  const RubixTile dial = { RUBIX_TILE_PART,
                           .hour = rubix_side_read_hour (scene->colors, side, &views[view]) };
  const char *ends = scene->marks != NULL && rubix_scene_is_marked (scene, sticker) ? "[]" : "  ";
  char text[DIAL_COLUMNS + 1];

  g_snprintf (text, sizeof text, "%c%2s%c", ends[0],
              dial.hour != 0 ? rubix_tile_spell_pointer (&dial, TRUE) : ".", ends[1]);
  rubix_lettering_write (lettering,
                         (int) view * COLUMNS_PER_SIDE + (int) lround (center.x) * COLUMNS_PER_DIAL,
                         ((int) lround (center.y) + 1) * ROWS_PER_DIAL, text, sticker);
}

/* A star for each pin that @move needs raised on the front. */
static void
spell_pins (RubixMove move, RubixLettering *lettering)
{
  for (int row = 0; row < 2; row++)
    for (int column = 0; column < 2; column++)
      if (rubix_clock_raises_pin (move.axis, row == 0, column == 1))
        rubix_lettering_put (lettering, column * COLUMNS_PER_DIAL + DIAL_COLUMNS,
                             (row + 1) * ROWS_PER_DIAL + 1, '*', RUBIX_NONE);
}

static void
spell (const RubixScene *scene, RubixLettering *lettering)
{
  if (scene->arrow.amount != 0 && scene->arrow.axis != RUBIX_CLOCK_FLIP)
    spell_pins (scene->arrow, lettering);
  for (guint i = 0; i < G_N_ELEMENTS (views); i++) {
    rubix_lettering_add_caption (lettering, _ (views[i].title),
                                 i * COLUMNS_PER_SIDE + SIDE_COLUMNS / 2.0, 0);
    for (guint side = 0; side < rubix_puzzle_count_sides (rubix_scene_get_puzzle (scene)); side++)
      if (shows (scene->colors, side, &views[i], RUBIX_CLOCK_FACE_DIAL))
        spell_dial (scene, side, i, lettering);
  }
}

const RubixFlatDesign rubix_clock_sides = { get_style, measure, tile, spell };
