#include "term/screen/field.h"

#include "base/text.h"
#include "term/tty/charset.h"

int
rubix_field_draw (const GString *text, RubixCanvas *canvas, int x, int y, gboolean has_cursor)
{
  const char *tail = text->str + text->len;

  for (int room = canvas->width - x - 2; tail > text->str && room > 0;) {
    tail = g_utf8_prev_char (tail);
    room -= MAX (1, rubix_charset_get_width (g_utf8_get_char (tail)));
  }
  x = rubix_canvas_write (canvas, x, y, tail, RUBIX_STYLE_PLAIN);
  return has_cursor ? rubix_canvas_write (canvas, x, y, " ", RUBIX_STYLE_REVERSE) : x;
}

static void
insert (GString *text, const char *added, RubixMessenger *messenger)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *valid = g_utf8_make_valid (added, -1);

  if (text->len + strlen (valid) <= RUBIX_MAX_INPUT_BYTES) {
    g_string_append (text, g_strdelimit (valid, "\r", '\n'));
    return;
  }
  rubix_text_refuse_size (&error);
  rubix_messenger_send (messenger, RUBIX_MESSAGE_INFO, error->message);
}

void
rubix_field_edit (GString *text, const RubixInput *input, RubixMessenger *messenger)
{
  if (rubix_input_is (input, "ctrl+u"))
    g_string_truncate (text, 0);
  else if (!rubix_input_is (input, "backspace"))
    insert (text, input->text, messenger);
  else if (text->len > 0)
    g_string_truncate (text, (gsize) (g_utf8_prev_char (text->str + text->len) - text->str));
}
