#include "term/screen/bar.h"

#include "game/commands/reference.h"
#include "term/tty/charset.h"

void
rubix_bar_draw (RubixCanvas *canvas, const char *title, const char *hints)
{
  const int y = canvas->height - 1;
  const char *dot;
  int end;

  rubix_canvas_fill (canvas, (RubixArea){ 0, y, canvas->width, 1 }, RUBIX_STYLE_REVERSE);
  end = rubix_canvas_write (canvas, 1, y, title, RUBIX_STYLE_REVERSE | RUBIX_STYLE_BOLD);
  while (end + 3 + rubix_charset_measure (hints) > canvas->width &&
         (dot = strstr (hints, " · ")) != NULL)
    hints = dot + strlen (" · ");
  if (end + 3 + rubix_charset_measure (hints) <= canvas->width)
    rubix_canvas_write (canvas, canvas->width - 1 - rubix_charset_measure (hints), y, hints,
                        RUBIX_STYLE_REVERSE);
}

void
rubix_bar_add_hint (RubixGame *game, GString *hints, const char *command, const char *meaning)
{
  g_autofree char *key = rubix_reference_name_keys (game, command, RUBIX_REFERENCE_TERMINAL, 1);

  if (*key != '\0')
    g_string_append_printf (hints, "%s%s %s", hints->len > 0 ? " · " : "", key, meaning);
}
