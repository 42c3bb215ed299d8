/* Text that a command printed, such as an analysis. */

#include <glib/gi18n.h>

#include "term/screen/bar.h"
#include "term/screen/page.h"

/* Returns the row after the last. */
static int
draw_lines (const RubixPage *page, RubixCanvas *canvas)
{
  g_auto (GStrv) lines = g_strsplit (page->text->str, "\n", -1);
  int y = -page->row;

  for (char **line = lines; *line != NULL && y < canvas->height; line++)
    y = rubix_canvas_write_wrapped (canvas, y, *line, RUBIX_STYLE_PLAIN);
  return y;
}

static void
draw (RubixPage *page, RubixCanvas *canvas)
{
  const int spare = canvas->height - 1 - draw_lines (page, canvas);

  if (page->row < 0 || (page->row > 0 && spare > 0)) {
    page->row = MAX (0, page->row - MAX (spare, 0));
    rubix_canvas_fill (canvas, (RubixArea){ 0, 0, canvas->width, canvas->height },
                       RUBIX_STYLE_PLAIN);
    draw_lines (page, canvas);
  }
  rubix_bar_draw (canvas, rubix_puzzle_get_title (rubix_game_get_puzzle (page->game)),
                  _ ("↑↓ scroll · Esc close"));
}

const RubixPageFuncs rubix_report_page = { draw, rubix_page_scroll_or_close };
