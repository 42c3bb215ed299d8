#include "support.h"
#include "term/draw/raster.h"

static void
test_colors_stay_distinct (void)
{
  static const char *const presets[] = { "standard", "japanese", "color-blind" };
  g_autoptr (RubixPuzzle) puzzle = test_open ("3");

  for (guint i = 0; i < G_N_ELEMENTS (presets); i++)
    for (RubixColorDepth depth = RUBIX_DEPTH_16; depth <= RUBIX_DEPTH_TRUECOLOR; depth++) {
      const RubixPalette palette = rubix_palette_from_preset (puzzle, presets[i]);
      const RubixTermColors term_colors = rubix_term_colors_from_palette (depth, &palette, 6);

      for (guint a = 0; a < 6; a++) {
        g_assert_cmphex (term_colors.stickers[a], !=, term_colors.plastic);
        for (guint b = 0; b < a; b++)
          g_assert_cmphex (term_colors.stickers[a], !=, term_colors.stickers[b]);
      }
    }
}

/* The red, green and blue of a color that is not one of the 16. */
static RubixRgb
get_rgb (RubixTermColor color)
{
  static const guint levels[] = { 0, 95, 135, 175, 215, 255 };
  const guint index = (color & 0xff) - 16;

  if (color >> 24 == RUBIX_DEPTH_TRUECOLOR)
    return color & 0xffffff;
  if (index >= 216)
    return (8 + 10 * (index - 216)) * 0x010101;
  return levels[index / 36] << 16 | levels[index / 6 % 6] << 8 | levels[index % 6];
}

/* Each is unlike every other color, lit or dimmed, and nearer to its own dimmed hue than to any. */
static void
test_dimmed_colors_stay_distinct (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("3");
  const RubixPalette palette = rubix_palette_from_preset (puzzle, "standard");

  for (RubixColorDepth depth = RUBIX_DEPTH_16; depth <= RUBIX_DEPTH_TRUECOLOR; depth++) {
    const RubixTermColors colors = rubix_term_colors_from_palette (depth, &palette, 6);

    for (guint a = 0; a < 6; a++)
      for (guint b = 0; b < 6; b++) {
        g_assert_cmphex (colors.dimmed[a], !=, colors.marked[b]);
        g_assert_true (a == b || colors.dimmed[a] != colors.dimmed[b]);
        if (a == b || depth == RUBIX_DEPTH_16)
          continue;
        g_assert_cmpuint (
            rubix_rgb_compare (get_rgb (colors.dimmed[a]), get_rgb (colors.dimmed[b])), >, 12000);
        g_assert_cmpuint (rubix_rgb_compare (get_rgb (colors.dimmed[a]),
                                             rubix_palette_get_rgb (&palette, a, FALSE)),
                          <,
                          rubix_rgb_compare (get_rgb (colors.dimmed[a]),
                                             rubix_palette_get_rgb (&palette, b, FALSE)));
      }
  }
}

static RubixTermColor
get_pixel (const RubixCanvas *canvas, RubixVector spot)
{
  const RubixCell *cell = &canvas->cells[(int) spot.y / 2 * canvas->width + (int) spot.x];

  return cell->glyph == ((int) spot.y % 2 == 0 ? 0x2580 : 0x2584) ? cell->foreground
                                                                  : cell->background;
}

/* In mid-turn, each sticker's center shows its own color, and the cut is closed. */
static void
test_depth (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("3");
  g_autoptr (RubixState) state = test_apply (puzzle, "R U F' L2 D");
  g_autoptr (RubixCanvas) canvas = rubix_canvas_new (120, 60);
  const RubixPalette palette = rubix_palette_from_preset (puzzle, "standard");
  const RubixTermColors term_colors = rubix_term_colors_from_palette (RUBIX_DEPTH_256, &palette, 6);
  const RubixCamera camera = rubix_camera_default (TRUE);
  const RubixView view = rubix_camera_get_view (&camera, puzzle, 120, 120);
  const RubixScene scene = { rubix_state_get_colors (state), { 1, 0, 0, 1 }, G_PI / 4 };
  const RubixRotation turn = rubix_rotation_about ((RubixVector){ 0, 1, 0 }, scene.angle);

  rubix_raster_draw (canvas, (RubixArea){ 0, 0, 120, 60 }, &scene, &view, &term_colors, FALSE);
  for (guint sticker = 0; sticker < 9; sticker++) {
    const RubixVector spot = rubix_view_project (
        &view, rubix_rotation_apply (&turn, rubix_puzzle_get_sticker (puzzle, sticker)->center));

    g_assert_cmphex (get_pixel (canvas, spot), ==,
                     term_colors.stickers[rubix_state_get_color (state, sticker)]);
  }
  g_assert_cmphex (get_pixel (canvas, rubix_view_project (&view, (RubixVector){ 1.2, 0.5, 1.2 })),
                   ==, term_colors.cut);
}

static void
test_only_changes_are_sent (void)
{
  g_autoptr (RubixCanvas) before = rubix_canvas_new (10, 3);
  g_autoptr (RubixCanvas) after = rubix_canvas_new (10, 3);
  g_autoptr (GString) output = g_string_new (NULL);

  rubix_canvas_write (before, 0, 1, "abcdef", RUBIX_STYLE_PLAIN);
  rubix_canvas_write (after, 0, 1, "aXcdYf", RUBIX_STYLE_PLAIN);
  rubix_canvas_update (before, before, output);
  g_assert_cmpstr (output->str, ==, "");
  rubix_canvas_update (after, before, output);
  g_assert_cmpstr (output->str, ==, "\033[2;2HX\033[2CY");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/picture/distinct-colors", test_colors_stay_distinct);
  test_add ("/picture/dimmed-colors", test_dimmed_colors_stay_distinct);
  test_add ("/picture/depth", test_depth);
  test_add ("/picture/changes", test_only_changes_are_sent);
  return g_test_run ();
}
