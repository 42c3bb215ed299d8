/* The line that ":" or a paste opens, for a command, moves or a state. */

#include <glib/gi18n.h>

#include "base/text.h"
#include "term/screen/page.h"
#include "term/tty/charset.h"

static void
draw (RubixPage *page, RubixCanvas *canvas)
{
  const int y = canvas->height - 1;
  const char *tail = page->text->str + page->text->len;
  int x;

  for (int room = canvas->width - 3; tail > page->text->str && room > 0;) {
    tail = g_utf8_prev_char (tail);
    room -= MAX (1, rubix_charset_get_width (g_utf8_get_char (tail)));
  }
  rubix_play_page.draw (page, canvas);
  rubix_canvas_fill (canvas, (RubixArea){ 0, y, canvas->width, 1 }, RUBIX_STYLE_PLAIN);
  x = rubix_canvas_write (canvas, 0, y, ":", RUBIX_STYLE_BOLD);
  x = rubix_canvas_write (canvas, x, y, tail, RUBIX_STYLE_PLAIN);
  x = rubix_canvas_write (canvas, x, y, " ", RUBIX_STYLE_REVERSE);
  if (page->text->len == 0)
    rubix_canvas_write (canvas, x + 1, y, _ ("moves, a state, or a command such as help"),
                        RUBIX_STYLE_DIM);
}

static void
insert (RubixPage *page, const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  if (page->text->len + strlen (valid) <= RUBIX_MAX_INPUT_BYTES) {
    g_string_append (page->text, g_strdelimit (valid, "\r", '\n'));
    return;
  }
  rubix_text_refuse_size (&error);
  rubix_messenger_send (rubix_game_get_messenger (page->game), RUBIX_MESSAGE_INFO, error->message);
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
  if (rubix_input_is (input, "backspace"))
    g_string_truncate (prompt,
                       (gsize) (g_utf8_prev_char (prompt->str + prompt->len) - prompt->str));
  else if (rubix_input_is (input, "ctrl+u"))
    g_string_truncate (prompt, 0);
  else
    insert (page, input->text);
  return RUBIX_PAGE_SAME;
}

const RubixPageFuncs rubix_prompt_page = { draw, handle };
