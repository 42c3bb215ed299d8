#include "term/tty/charset.h"

#include <stdio.h>

#include "base/text.h"

/* There is one terminal, and every text is measured for it. */
static gboolean ambiguous_is_wide;

/* SSH passes on the name of the user's locale, whether or not this system has it. */
static gboolean
names_utf8 (void)
{
  static const char *const variables[] = { "LC_ALL", "LC_CTYPE", "LANG" };

  for (guint i = 0; i < G_N_ELEMENTS (variables); i++) {
    const char *value = g_getenv (variables[i]);
    g_autofree char *lower = g_ascii_strdown (value != NULL ? value : "", -1);

    if (*lower != '\0')
      return strstr (lower, "utf-8") != NULL || strstr (lower, "utf8") != NULL;
  }
  return FALSE;
}

gboolean
rubix_charset_is_utf8 (void)
{
  return g_get_charset (NULL) || names_utf8 ();
}

void
rubix_charset_widen_ambiguous (void)
{
  ambiguous_is_wide = TRUE;
}

char *
rubix_charset_adapt (const char *text)
{
  static const char *const substitutes[][2] = {
    { "×", "x" },  { "—", "-" }, { "·", "." },   { "■", "#" },  { "←", "<" },
    { "→", ">" },  { "↑", "^" }, { "↓", "v" },   { "“", "\"" }, { "”", "\"" },
    { "„", "\"" }, { "–", "-" }, { "…", "..." },
  };
  g_autofree char *safe = rubix_text_sanitize (text);
  g_autoptr (GString) plain = NULL;

  if (rubix_charset_is_utf8 ())
    return g_steal_pointer (&safe);
  plain = g_string_new (safe);
  for (guint i = 0; i < G_N_ELEMENTS (substitutes); i++)
    g_string_replace (plain, substitutes[i][0], substitutes[i][1], 0);
  return g_str_to_ascii (plain->str, "C");
}

int
rubix_charset_get_width (gunichar c)
{
  if (g_unichar_iszerowidth (c))
    return 0;
  return (ambiguous_is_wide ? g_unichar_iswide_cjk (c) : g_unichar_iswide (c)) ? 2 : 1;
}

int
rubix_charset_measure (const char *text)
{
  g_autofree char *adapted = rubix_charset_adapt (text);
  int width = 0;

  for (const char *p = adapted; *p != '\0'; p = g_utf8_next_char (p))
    width += rubix_charset_get_width (g_utf8_get_char (p));
  return width;
}

char *
rubix_charset_shorten (const char *text, int width)
{
  g_autofree char *adapted = rubix_charset_adapt (text);
  g_autofree char *ellipsis = rubix_charset_adapt ("…");
  int room = width - rubix_charset_measure (ellipsis);
  char *end = adapted;

  if (rubix_charset_measure (adapted) <= width)
    return g_steal_pointer (&adapted);
  while (*end != '\0' && (room -= rubix_charset_get_width (g_utf8_get_char (end))) >= 0)
    end = g_utf8_next_char (end);
  *end = '\0';
  return g_strconcat (adapted, ellipsis, NULL);
}

void
rubix_charset_complain (const char *message)
{
  g_autofree char *adapted = rubix_charset_adapt (message);

  (void) fprintf (stderr, "rubix-term: %s\n", adapted);
}
