#include "term/screen/bar.h"

#include <glib/gi18n.h>

#include "game/commands/reference.h"
#include "term/tty/charset.h"

#define KEYS_GAP 3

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

/* Returns the number of rows. With no @canvas it only measures. */
static int
flow_keys (RubixCanvas *canvas, int width, int top, const char *hints)
{
  g_auto (GStrv) parts = g_strsplit (hints, " · ", -1);
  int x = 1, y = 0;

  for (char **part = parts; *part != NULL; part++) {
    g_autofree char *key = g_strndup (*part, strcspn (*part, " "));

    if (x > 1 && x + rubix_charset_measure (*part) > width) {
      x = 1;
      y++;
    }
    if (canvas != NULL) {
      rubix_canvas_write (canvas, x, top + y, *part, RUBIX_STYLE_PLAIN);
      rubix_canvas_write (canvas, x, top + y, key, RUBIX_STYLE_BOLD);
    }
    x += rubix_charset_measure (*part) + KEYS_GAP;
  }
  return y + 1;
}

int
rubix_bar_draw_keys (RubixCanvas *canvas, const char *hints)
{
  const int n_rows = flow_keys (NULL, canvas->width, 0, hints);

  return flow_keys (canvas, canvas->width, canvas->height - 1 - n_rows, hints);
}

static void
add_label (GString *hints, const char *key, const char *meaning)
{
  g_string_append_printf (hints, "%s%s %s", hints->len > 0 ? " · " : "", key, meaning);
}

void
rubix_bar_add_key (GString *hints, const char *key, const char *meaning)
{
  g_autofree char *label = rubix_key_get_label (key);

  add_label (hints, label, meaning);
}

void
rubix_bar_add_hint (RubixGame *game, GString *hints, const char *command, const char *meaning)
{
  g_autofree char *key = rubix_reference_name_keys (game, command, RUBIX_REFERENCE_TERMINAL, 1);

  if (*key != '\0')
    add_label (hints, key, meaning);
}

void
rubix_bar_add_turn_keys (RubixGame *game, GString *hints)
{
  g_autoptr (GString) letters = g_string_new (NULL);

  for (const char *letter = "urf"; *letter != '\0'; letter++) {
    const char *line =
        rubix_key_map_lookup (rubix_game_get_mode_keys (game), (char[]){ *letter, '\0' });

    if (line != NULL && g_str_has_prefix (line, "turn "))
      g_string_append_printf (letters, "%s%c", letters->len > 0 ? " " : "", *letter);
  }
  if (letters->len > 0)
    g_string_append_printf (hints, "%s%s… %s", hints->len > 0 ? " · " : "", letters->str,
                            C_ ("key", "turn"));
}
