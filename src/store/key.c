#include "store/key.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"

#define CONTROL "ctrl+"

/* clang-format off */
static const struct {
  const char *name, *label;
} named_keys[] = {
  { "space", N_("Space") },   { "enter", N_("Enter") },    { "escape", N_("Esc") },
  { "delete", N_("Delete") }, { "home", N_("Home") },      { "end", N_("End") },
  { "pageup", N_("PgUp") },   { "pagedown", N_("PgDn") },  { "backspace", N_("Backspace") },
  { "left", "←" }, { "right", "→" }, { "up", "↑" }, { "down", "↓" },
};
/* clang-format on */

static const char *
find_label (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (named_keys); i++)
    if (g_str_equal (named_keys[i].name, name))
      return _ (named_keys[i].label);
  return NULL;
}

static gboolean
is_function_key (const char *name)
{
  return name[0] == 'f' && name[1] != '0' &&
         g_ascii_string_to_unsigned (name + 1, 10, 1, 12, NULL, NULL);
}

static gboolean
skip_prefix (const char **text, const char *prefix)
{
  const gboolean found = g_ascii_strncasecmp (*text, prefix, strlen (prefix)) == 0;

  *text += found ? strlen (prefix) : 0;
  return found;
}

char *
rubix_key_parse (const char *text, GError **error)
{
  g_autofree char *quoted = rubix_text_excerpt (text, -1);
  const gboolean control = skip_prefix (&text, CONTROL);
  const gboolean shift = skip_prefix (&text, "shift+");
  const gboolean is_character = g_ascii_isgraph (text[0]) && text[1] == '\0';
  g_autofree char *name = is_character ? g_strdup (text) : g_ascii_strdown (text, -1);

  if ((!is_character && find_label (name) == NULL && !is_function_key (name)) ||
      (shift && !(is_character && g_ascii_isalpha (*name)))) {
    rubix_refuse (error, RUBIX_ERROR_INPUT, _ ("There is no key called “%s”"), quoted);
    return NULL;
  }
  if (control && is_character && g_ascii_tolower (*name) == 'q') {
    rubix_refuse (error, RUBIX_ERROR_INPUT, _ ("Ctrl+Q always quits"));
    return NULL;
  }
  if (shift)
    *name = g_ascii_toupper (*name);
  return g_strconcat (control ? CONTROL : "", name, NULL);
}

char *
rubix_key_get_label (const char *key)
{
  const gboolean control = skip_prefix (&key, CONTROL);
  g_autofree char *upper = g_ascii_strup (key, -1);
  const char *label = find_label (key);

  return g_strconcat (control ? _ ("Ctrl+") : "", g_ascii_isupper (*key) ? _ ("Shift+") : "",
                      label != NULL               ? label
                      : control || key[1] != '\0' ? upper
                                                  : key,
                      NULL);
}
