#include "store/json-parse.h"

#include <glib/gi18n.h>

#include "base/error.h"

#define MAX_NESTING 256
#define MAX_VALUES 500000

/* A shorter element is counted with the next, so that a long list of zeros is refused unparsed. */
#define MIN_ELEMENT_LENGTH 20

#define HEX_DIGITS "0123456789abcdefABCDEF"

static gboolean
refuse_syntax (GError **error)
{
  return rubix_refuse (error, RUBIX_ERROR_INPUT,
                       _ ("This file is damaged or is not a Rubix game: it is not valid JSON"));
}

/* json-glib 1.6 drops the character after a \u with too few digits, and after half a surrogate
 * pair. Returns NULL where that would make it disagree with us about the end of the string. */
static const char *
skip_unicode_digits (const char *digits)
{
  const gsize length = MIN (strspn (digits, HEX_DIGITS), 4);
  const char *end = digits + length + (length < 4);

  if (length < 4 && strchr ("\"\\", digits[length]) != NULL)
    return NULL;
  if (g_ascii_tolower (digits[0]) != 'd' || g_ascii_xdigit_value (digits[1]) < 8)
    return end;
  if (end[0] == '\\' && end[1] == 'u' && strspn (end + 2, HEX_DIGITS) >= 4)
    return end + 6;
  return *end == '"' ? NULL : end;
}

/* NULL if the string that starts at @quote is broken. */
static const char *
find_closing_quote (const char *quote)
{
  const char *p = quote + 1;

  while (p != NULL && (p = strpbrk (p, "\"\\")) != NULL && *p == '\\')
    p = p[1] == 'u' && g_ascii_isxdigit (p[2]) ? skip_unicode_digits (p + 2)
                                               : p + 1 + (p[1] != '\0');
  return p;
}

static gboolean
check_limits (const char *text, const char *quoted_name, GError **error)
{
  guint n_outside = 0, n_in_element = 0;
  const char *element = text;
  gboolean in_list = FALSE;
  int depth = 0;

  for (const char *p = text; *p != '\0'; p++) {
    const gboolean opens = *p == '[' || *p == '{';

    if (*p == '"' && depth == 1)
      in_list = strncmp (p, quoted_name, strlen (quoted_name)) == 0;
    /* json-glib also reads comments and single quotes, which could throw the count off. */
    if (*p == '\'' || *p == '/' || *p == '#' || (*p == '"' && (p = find_closing_quote (p)) == NULL))
      return refuse_syntax (error);
    *(in_list && depth > 1 ? &n_in_element : &n_outside) += opens || *p == ',';
    if (*p == ',' && depth == 2) {
      n_in_element = p - element >= MIN_ELEMENT_LENGTH ? 0 : n_in_element;
      element = p;
    }
    depth += opens - (*p == ']' || *p == '}');
    if (depth > MAX_NESTING)
      return rubix_refuse (error, RUBIX_ERROR_LIMIT,
                           _ ("This file is damaged: it nests deeper than the limit of %d"),
                           MAX_NESTING);
    if (MAX (n_outside, n_in_element) > MAX_VALUES)
      return rubix_refuse (
          error, RUBIX_ERROR_LIMIT,
          _ ("This file is damaged: a part of it has more than the limit of %d values"),
          MAX_VALUES);
  }
  return TRUE;
}

JsonNode *
rubix_json_parse (const char *text, const char *list_name, GError **error)
{
  g_autofree char *quoted_name = g_strdup_printf ("\"%s\"", list_name);
  g_autoptr (JsonParser) parser = json_parser_new ();

  if (!check_limits (text, quoted_name, error))
    return NULL;
  if (!json_parser_load_from_data (parser, text, -1, NULL)) {
    refuse_syntax (error);
    return NULL;
  }
  return json_parser_get_root (parser) != NULL ? json_node_copy (json_parser_get_root (parser))
                                               : json_node_new (JSON_NODE_NULL);
}
