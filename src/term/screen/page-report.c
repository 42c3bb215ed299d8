/* Text that a command printed, such as an analysis. */

#include <glib/gi18n.h>

#include "term/screen/screen-private.h"

/* Returns the row after the last. */
static int
draw_lines (const RubixScreen *screen, RubixCanvas *canvas)
{
  g_auto (GStrv) lines = g_strsplit (screen->report, "\n", -1);
  int y = -screen->selection;

  for (char **line = lines; *line != NULL && y < canvas->height; line++)
    y = rubix_canvas_write_wrapped (canvas, y, *line, RUBIX_STYLE_PLAIN);
  return y;
}

static void
draw (RubixScreen *screen, RubixCanvas *canvas)
{
  const int spare = canvas->height - 1 - draw_lines (screen, canvas);

  if (screen->selection < 0 || (screen->selection > 0 && spare > 0)) {
    screen->selection = MAX (0, screen->selection - MAX (spare, 0));
    rubix_canvas_fill (canvas, (RubixArea){ 0, 0, canvas->width, canvas->height },
                       RUBIX_STYLE_PLAIN);
    draw_lines (screen, canvas);
  }
  rubix_screen_draw_bar (canvas, rubix_puzzle_get_title (rubix_game_get_puzzle (screen->game)),
                         _ ("↑↓ scroll · Esc close"));
}

const RubixPage rubix_report_page = { draw, rubix_screen_scroll_or_close };
