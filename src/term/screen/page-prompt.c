/* The line that ":" or a paste opens, for a command, moves or a state. */

#include <glib/gi18n.h>

#include "base/text.h"
#include "term/screen/screen-private.h"
#include "term/tty/charset.h"

static void
draw (RubixScreen *screen, RubixCanvas *canvas)
{
  const int y = canvas->height - 1;
  const char *tail = screen->prompt->str + screen->prompt->len;
  int x;

  for (int room = canvas->width - 3; tail > screen->prompt->str && room > 0;) {
    tail = g_utf8_prev_char (tail);
    room -= MAX (1, rubix_charset_get_width (g_utf8_get_char (tail)));
  }
  rubix_play_page.draw (screen, canvas);
  rubix_canvas_fill (canvas, (RubixArea){ 0, y, canvas->width, 1 }, RUBIX_STYLE_PLAIN);
  x = rubix_canvas_write (canvas, 0, y, ":", RUBIX_STYLE_BOLD);
  x = rubix_canvas_write (canvas, x, y, tail, RUBIX_STYLE_PLAIN);
  x = rubix_canvas_write (canvas, x, y, " ", RUBIX_STYLE_REVERSE);
  if (screen->prompt->len == 0)
    rubix_canvas_write (canvas, x + 1, y, _ ("moves, a state, or a command such as help"),
                        RUBIX_STYLE_DIM);
}

static void
close_prompt (RubixScreen *screen)
{
  g_string_truncate (screen->prompt, 0);
  if (screen->page == &rubix_prompt_page)
    rubix_screen_open_page (screen, &rubix_play_page);
}

static void
insert (RubixScreen *screen, const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  if (screen->prompt->len + strlen (valid) <= RUBIX_MAX_INPUT_BYTES) {
    g_string_append (screen->prompt, g_strdelimit (valid, "\r", '\n'));
    return;
  }
  rubix_text_refuse_size (&error);
  rubix_screen_tell (screen, error->message);
}

static void
handle (RubixScreen *screen, const RubixInput *input)
{
  GString *prompt = screen->prompt;

  if (rubix_input_is (input, "enter")) {
    rubix_screen_run_line (screen, prompt->str);
    close_prompt (screen);
  } else if (rubix_input_is (input, "escape") ||
             (rubix_input_is (input, "backspace") && prompt->len == 0)) {
    close_prompt (screen);
  } else if (rubix_input_is (input, "backspace")) {
    g_string_truncate (prompt,
                       (gsize) (g_utf8_prev_char (prompt->str + prompt->len) - prompt->str));
  } else if (rubix_input_is (input, "ctrl+u")) {
    g_string_truncate (prompt, 0);
  } else {
    insert (screen, input->text);
  }
}

const RubixPage rubix_prompt_page = { draw, handle };
