#include "base/spelling.h"

static char *
fold (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *folded = g_string_new (NULL);

  for (const char *p = valid; *p != '\0'; p = g_utf8_next_char (p))
    if (g_unichar_isalnum (g_utf8_get_char (p)))
      g_string_append_unichar (folded, g_unichar_tolower (g_utf8_get_char (p)));
  g_string_replace (folded, "colour", "color", 0);
  g_string_replace (folded, "grey", "gray", 0);
  return g_string_free (folded, FALSE);
}

gboolean
rubix_spelling_matches (const char *text, const char *name)
{
  g_autofree char *written = fold (text);
  g_autofree char *meant = fold (name);

  return g_str_equal (written, meant);
}
