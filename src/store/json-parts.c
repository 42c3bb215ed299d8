#include "store/json-parts.h"

#include <glib/gi18n.h>

#include "base/error.h"

#define MAX_NESTING 256

/* In one element, and in all that is outside the list. */
#define MAX_VALUES 500000

typedef struct {
  const char *start, *end;
} Element;

typedef struct {
  const char *quoted_name;
  GArray *elements;
  GString *rest; /* the text outside the list, as far as @copied */
  const char *copied;
  const char *element; /* the start of the present one, or NULL outside the list */
  gboolean named;      /* the last string was the list's name */
  gboolean spoiled;
  int depth;
  guint n_values[2]; /* outside the list, and in the present element */
} Scan;

static gboolean
refuse_syntax (GError **error)
{
  return rubix_refuse (error, RUBIX_ERROR_INPUT,
                       _ ("This file is damaged or is not a Rubix game: it is not valid JSON"));
}

/* Returns the closing quote, or the last character of the text. */
static const char *
skip_string (const char *quote)
{
  while (quote[1] != '\0' && *++quote != '"')
    quote += *quote == '\\' && quote[1] != '\0';
  return quote;
}

static void
end_element (Scan *self, const char *sign)
{
  const gboolean is_blank = self->element + strspn (self->element, " \t\r\n") == sign;

  /* What follows an element that is too short to have a member would never be read. */
  if (!self->spoiled && (!is_blank || *sign == ',' || self->elements->len > 0))
    g_array_append_vals (self->elements, &(Element){ self->element, sign }, 1);
  self->spoiled |= sign - self->element < (gssize) strlen ("{\"\":0}");
  self->element = *sign == ',' ? sign + 1 : NULL;
  self->copied = sign;
  self->n_values[1] = 0;
}

static void
scan_sign (Scan *self, const char *sign)
{
  const gboolean opens = *sign == '[' || *sign == '{', closes = *sign == ']' || *sign == '}';

  self->n_values[self->element != NULL] += opens || *sign == ',';
  if (self->element != NULL && self->depth == 2 && (closes || *sign == ',')) {
    end_element (self, sign);
  } else if (self->depth == 1 && *sign == '[' && self->named) {
    g_string_append_len (self->rest, self->copied, sign + 1 - self->copied);
    g_array_set_size (self->elements, 0);
    self->spoiled = FALSE;
    self->element = self->copied = sign + 1;
  }
  self->depth += opens - closes;
}

/* json-glib would read comments and other quotes, in which anything could hide, and a second
 * value after an element's first. */
static gboolean
is_lenience (const Scan *self, char c)
{
  return c == '\'' || c == '/' || c == '#' ||
         (c == '{' && self->element != NULL && self->depth == 2 && self->n_values[1] > 0);
}

static gboolean
scan (Scan *self, const char *text, GError **error)
{
  for (const char *p = text; *p != '\0'; p++) {
    if (is_lenience (self, *p))
      return refuse_syntax (error);
    if (*p == '"') {
      self->named = strncmp (p, self->quoted_name, strlen (self->quoted_name)) == 0;
      p = skip_string (p);
    } else {
      scan_sign (self, p);
    }
    if (self->depth > MAX_NESTING)
      return rubix_refuse (error, RUBIX_ERROR_LIMIT,
                           _ ("This file is damaged: it nests deeper than the limit of %d"),
                           MAX_NESTING);
    if (MAX (self->n_values[0], self->n_values[1]) > MAX_VALUES)
      return rubix_refuse (
          error, RUBIX_ERROR_LIMIT,
          _ ("This file is damaged: a part of it has more than the limit of %d values"),
          MAX_VALUES);
  }
  g_string_append (self->rest, self->copied);
  return self->element == NULL || refuse_syntax (error);
}

gboolean
rubix_json_parts_init (RubixJsonParts *self, const char *text, const char *name, GError **error)
{
  g_autofree char *quoted_name = g_strdup_printf ("\"%s\"", name);
  g_autoptr (GString) rest = g_string_new (NULL);

  *self =
      (RubixJsonParts){ json_parser_new (), NULL, g_array_new (FALSE, FALSE, sizeof (Element)) };
  if (!scan (&(Scan){ quoted_name, self->elements, rest, text }, text, error))
    return FALSE;
  if (!json_parser_load_from_data (self->parser, rest->str, (gssize) rest->len, NULL))
    return refuse_syntax (error);
  if (json_parser_get_root (self->parser) != NULL)
    self->root = json_node_copy (json_parser_get_root (self->parser));
  return TRUE;
}

void
rubix_json_parts_clear (RubixJsonParts *self)
{
  g_clear_object (&self->parser);
  g_clear_pointer (&self->root, json_node_unref);
  g_clear_pointer (&self->elements, g_array_unref);
}

JsonNode *
rubix_json_parts_get_object (RubixJsonParts *self, guint index)
{
  const Element element = g_array_index (self->elements, Element, index);
  JsonNode *node;

  if (element.end == element.start ||
      !json_parser_load_from_data (self->parser, element.start, element.end - element.start, NULL))
    return NULL;
  node = json_parser_get_root (self->parser);
  return node != NULL && JSON_NODE_HOLDS_OBJECT (node) ? node : NULL;
}
