/* The first page: choosing a cuboid's size, or a puzzle of another shape. */

#include <glib/gi18n.h>

#include "engine/shapes/catalog.h"
#include "term/draw/raster.h"
#include "term/screen/screen-private.h"
#include "term/tty/charset.h"

#define MAX_SIZE 10
#define FORM_ROWS 8
#define SHAPE_ROW 3

static char *
name_puzzle (const RubixScreen *screen)
{
  if (screen->setup_shape > 0)
    return g_strdup (rubix_catalog_list_other_shapes ()[screen->setup_shape - 1]);
  return g_strdup_printf ("%ux%ux%u", screen->setup_size[0], screen->setup_size[1],
                          screen->setup_size[2]);
}

static void
draw_preview (RubixScreen *screen, RubixCanvas *canvas, const RubixPuzzle *puzzle, RubixArea area)
{
  const RubixPalette palette =
      rubix_palette_from_preferences (puzzle, rubix_game_get_preferences (screen->game));
  const RubixInks inks =
      rubix_inks_mix (screen->depth, &palette, rubix_puzzle_count_faces (puzzle));
  const RubixCamera camera = rubix_camera_default (TRUE);
  const RubixView view = rubix_camera_get_view (&camera, puzzle, area.width, 2 * area.height);
  g_autoptr (RubixState) state = rubix_state_new_solved (puzzle);

  rubix_raster_draw (canvas, area, &(RubixScene){ rubix_state_get_colors (state) }, &view, &inks,
                     FALSE);
}

static void
draw_axis (const RubixScreen *screen, RubixCanvas *canvas, int axis, int y)
{
  static const char *const titles[] = { N_ ("X (width)"), N_ ("Y (height)"), N_ ("Z (depth)") };
  const gboolean selected = axis == screen->selection;
  const int x = MAX (0, canvas->width / 2 - 21);
  g_autofree char *size = g_strdup_printf ("%2u", screen->setup_size[axis]);

  rubix_canvas_write (canvas, x, y, selected ? "→" : "", RUBIX_STYLE_BOLD);
  rubix_canvas_write (canvas, x + 2, y, _ (titles[axis]),
                      selected ? RUBIX_STYLE_BOLD : RUBIX_STYLE_PLAIN);
  rubix_canvas_write (canvas, x + 17, y, size,
                      selected ? RUBIX_STYLE_BOLD | RUBIX_STYLE_REVERSE : RUBIX_STYLE_PLAIN);
  for (int i = 0; i < MAX_SIZE; i++) {
    const gboolean filled = screen->setup_shape == 0 && i < (int) screen->setup_size[axis];

    rubix_canvas_write (canvas, x + 22 + 2 * i, y, filled ? "■" : "·",
                        filled && selected ? RUBIX_STYLE_BOLD : RUBIX_STYLE_DIM);
  }
}

static void
draw_shape (const RubixScreen *screen, RubixCanvas *canvas, const RubixPuzzle *puzzle, int y)
{
  const gboolean selected = screen->selection == SHAPE_ROW;
  const int x = MAX (0, canvas->width / 2 - 21);
  g_autofree char *text = g_strdup_printf (
      "← %s →", screen->setup_shape > 0 ? rubix_puzzle_get_title (puzzle) : _ ("Cuboid"));

  rubix_canvas_write (canvas, x, y, selected ? "→" : "", RUBIX_STYLE_BOLD);
  rubix_canvas_write (canvas, x + 2, y, _ ("Shape"),
                      selected ? RUBIX_STYLE_BOLD : RUBIX_STYLE_PLAIN);
  rubix_canvas_write (canvas, x + 17, y, text,
                      selected ? RUBIX_STYLE_BOLD | RUBIX_STYLE_REVERSE : RUBIX_STYLE_PLAIN);
}

static void
draw (RubixScreen *screen, RubixCanvas *canvas)
{
  g_autofree char *name = name_puzzle (screen);
  g_autoptr (RubixPuzzle) puzzle = rubix_catalog_open (name, NULL);
  const gboolean has_preview =
      screen->depth != RUBIX_DEPTH_NONE && rubix_charset_is_utf8 () && canvas->height >= 20;
  const int top =
      has_preview ? canvas->height - FORM_ROWS : MAX (0, (canvas->height - FORM_ROWS) / 2);

  if (has_preview)
    draw_preview (screen, canvas, puzzle, (RubixArea){ 0, 0, canvas->width, top });
  rubix_canvas_write_centered (canvas, top, _ ("Rubix: choose a size"), RUBIX_STYLE_BOLD);
  for (int axis = 0; axis < 3; axis++)
    draw_axis (screen, canvas, axis, top + 2 + axis);
  draw_shape (screen, canvas, puzzle, top + 2 + SHAPE_ROW);
  rubix_screen_draw_bar (canvas, rubix_puzzle_get_title (puzzle),
                         _ ("↑↓ axis · ←→ or a digit (0 is 10) size · q quit · Enter start"));
}

static void
start (RubixScreen *screen)
{
  /* The flags of the command line are for the first puzzle only. */
  g_auto (RubixLaunch) launch =
      rubix_game_get_puzzle (screen->game) == NULL ? *screen->launch : (RubixLaunch){ 0 };
  g_autoptr (GError) error = NULL;

  launch.puzzle = name_puzzle (screen);
  if (!rubix_launch_apply (&launch, screen->game, &error))
    rubix_screen_tell (screen, error->message);
  rubix_screen_open_page (screen, &rubix_play_page);
}

static void
resize (RubixScreen *screen, const RubixInput *input)
{
  guint *size = &screen->setup_size[screen->selection];
  const int step = rubix_input_get_step (input, "left", "right");

  *size = (guint) CLAMP ((int) *size + step, 1, MAX_SIZE);
  if (g_ascii_isdigit (*input->key))
    *size = *input->key == '0' ? MAX_SIZE : (guint) g_ascii_digit_value (*input->key);
  if (step != 0 || g_ascii_isdigit (*input->key))
    screen->setup_shape = 0;
}

static void
handle (RubixScreen *screen, const RubixInput *input)
{
  const int n_shapes = 1 + (int) g_strv_length ((GStrv) rubix_catalog_list_other_shapes ());

  if (screen->selection == SHAPE_ROW)
    screen->setup_shape = (guint) (((int) screen->setup_shape + n_shapes +
                                    rubix_input_get_step (input, "left", "right")) %
                                   n_shapes);
  else
    resize (screen, input);
  screen->selection = (screen->selection + SHAPE_ROW + 1 +
                       rubix_input_get_step (input, "up", "down") + rubix_input_is (input, "tab")) %
                      (SHAPE_ROW + 1);

  if (rubix_input_is (input, "enter"))
    start (screen);
  else if (rubix_input_is (input, "escape") && rubix_game_get_puzzle (screen->game) != NULL)
    rubix_screen_open_page (screen, &rubix_play_page);
  else if (rubix_input_is (input, "q") || (rubix_input_is (input, "escape") && !input->doubtful))
    rubix_screen_quit (screen);
}

const RubixPage rubix_setup_page = { draw, handle };
