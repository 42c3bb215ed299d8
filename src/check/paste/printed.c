#include "check/paste/printed.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"

#define INDENT "   "

/* The result is always the first member. */
char *
rubix_printed_unwrap_json (const char *text)
{
  static const char *const starts[] = { "{\"state\":\"", "{\"picture\":\"", "{\"solution\":\"",
                                        "{\"scramble\":\"", "{\"moves\":\"" };
  const char *line = text + strspn (text, " \t\r\n"), *end;
  g_autofree char *escaped = NULL;
  guint i = 0;

  while (i < G_N_ELEMENTS (starts) && !rubix_text_starts_with (line, starts[i]))
    i++;
  end = line + strcspn (line, "\r\n");
  if (i == G_N_ELEMENTS (starts) || end[strspn (end, " \t\r\n")] != '\0')
    return NULL;
  line += strlen (starts[i]);
  for (end = line; *end != '"'; end += *end == '\\' ? 2 : 1)
    if (*end == '\0' || (*end == '\\' && end[1] != 'n'))
      return NULL;
  escaped = g_strndup (line, (gsize) (end - line));
  return g_strcompress (escaped);
}

/* Each step is a numbered title and at least two indented lines, of which the last is its moves.
 * The total may follow. */
char *
rubix_printed_unwrap_steps (const char *text)
{
  g_autoptr (GString) moves = g_string_new (NULL);
  const char *line = text + strspn (text, " \t\r\n");

  while (g_ascii_isdigit (*line)) {
    const char *last = NULL;
    guint n_indented = 0;

    for (line = strchr (line, '\n'); line != NULL && rubix_text_starts_with (++line, INDENT);
         line = strchr (line, '\n'), n_indented++)
      last = line;
    if (n_indented < 2)
      return NULL;
    g_string_append_c (g_string_append_len (moves, last, (gssize) strcspn (last, "\n")), '\n');
    line = line != NULL ? line : "";
  }
  line += strcspn (line, "\n");
  return moves->len > 0 && line[strspn (line, " \t\r\n")] == '\0'
             ? g_string_free (g_steal_pointer (&moves), FALSE)
             : NULL;
}

gboolean
rubix_printed_check_picture (const char *text, GError **error)
{
  return (strstr (text, "▄") == NULL && strstr (text, "▀") == NULL &&
          strstr (text, "\033[") == NULL) ||
         rubix_refuse (error, RUBIX_ERROR_INPUT,
                       _ ("This is a picture in color, which cannot be read back; use the state "
                          "text, or the net from “show --color none”"));
}
