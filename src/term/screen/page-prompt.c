/* The line that ":" or a paste opens, for a command, moves or a state. */

#include <glib/gi18n.h>

#include "term/screen/field.h"
#include "term/screen/page.h"

static void
draw (RubixPage *page, RubixCanvas *canvas)
{
  const int y = canvas->height - 1;
  int x;

  rubix_play_page.draw (page, canvas);
  rubix_canvas_fill (canvas, (RubixArea){ 0, y, canvas->width, 1 }, RUBIX_STYLE_PLAIN);
  x = rubix_canvas_write (canvas, 0, y, ":", RUBIX_STYLE_BOLD);
  x = rubix_field_draw (page->text, canvas, x, y, TRUE);
  if (page->text->len == 0)
    rubix_canvas_write (canvas, x + 1, y, _ ("moves, a state, or a command such as help"),
                        RUBIX_STYLE_DIM);
}

static RubixPageId
handle (RubixPage *page, const RubixInput *input)
{
  GString *prompt = page->text;

  if (rubix_input_is (input, "enter")) {
    g_autofree char *line = g_strdup (prompt->str);

    rubix_page_run_line (page, line);
    return RUBIX_PAGE_PLAY;
  }
  if (rubix_input_is (input, "escape") || (rubix_input_is (input, "backspace") && prompt->len == 0))
    return RUBIX_PAGE_PLAY;
  rubix_field_edit (prompt, input, rubix_game_get_messenger (page->game));
  return RUBIX_PAGE_SAME;
}

const RubixPageFuncs rubix_prompt_page = { draw, handle };
