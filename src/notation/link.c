#include "notation/link.h"

#include <glib/gi18n.h>

#include "engine/error.h"
#include "engine/text.h"
#include "notation/parse.h"

#define TWIZZLE "https://alpha.twizzle.net/edit/?"

void
rubix_link_clear (RubixLink *self)
{
  g_clear_pointer (&self->puzzle, g_free);
  g_clear_pointer (&self->setup, g_free);
  g_clear_pointer (&self->moves, g_free);
}

/* Returns where the host starts, if @text begins as a link does. */
static const char *
find_host (const char *text)
{
  static const char *const schemes[] = { "https://", "http://" };
  static const char *const hosts[] = { "alpha.twizzle.net/", "twizzle.net/", "alg.cubing.net" };

  text += g_str_has_prefix (text, "\ufeff") ? strlen ("\ufeff") : 0;
  text += strspn (text, " \t\r\n<");
  for (guint i = 0; i < G_N_ELEMENTS (schemes); i++)
    if (g_ascii_strncasecmp (text, schemes[i], strlen (schemes[i])) == 0)
      return text + strlen (schemes[i]);
  for (guint i = 0; i < G_N_ELEMENTS (hosts); i++)
    if (g_str_has_prefix (text, hosts[i]))
      return text;
  return NULL;
}

gboolean
rubix_text_is_link (const char *text)
{
  return find_host (text) != NULL;
}

/* The value of one parameter, or NULL. A % that starts no escape is kept, as browsers do. */
static char *
get_parameter (const char *query, const char *name)
{
  g_autofree char *prefix = g_strconcat (name, "=", NULL);
  GString *value;

  while (!g_str_has_prefix (query, prefix)) {
    query = strchr (query, '&');
    if (query == NULL)
      return NULL;
    query++;
    /* A link copied out of HTML. */
    query += g_str_has_prefix (query, "amp;") ? strlen ("amp;") : 0;
  }
  value = g_string_new (NULL);
  for (const char *p = query + strlen (prefix); *p != '\0' && *p != '&'; p++) {
    const gboolean escaped = *p == '%' && g_ascii_isxdigit (p[1]) && g_ascii_isxdigit (p[2]) &&
                             (p[1] != '0' || p[2] != '0');

    g_string_append_c (
        value, (char) (escaped     ? 16 * g_ascii_xdigit_value (p[1]) + g_ascii_xdigit_value (p[2])
                       : *p == '+' ? ' '
                                   : *p));
    p += escaped ? 2 : 0;
  }
  return g_string_free (value, FALSE);
}

/* In one pass, so that what one rule writes is not read by the next. */
static char *
get_cubing_parameter (const char *query, const char *name)
{
  static const char *const rules[][2] = { { "-", "'" },     { "&#45;", "-" }, { "+", " " },
                                          { "&#2b;", "+" }, { "_", " " },     { "&#95;", "_" } };
  g_autofree char *raw = get_parameter (query, name);
  GString *value = g_string_new (NULL);

  for (const char *p = raw; p != NULL && *p != '\0';) {
    guint i = 0;

    while (i < G_N_ELEMENTS (rules) && strncmp (p, rules[i][0], strlen (rules[i][0])) != 0)
      i++;
    g_string_append_c (value, *(i < G_N_ELEMENTS (rules) ? rules[i][1] : p));
    p += i < G_N_ELEMENTS (rules) ? strlen (rules[i][0]) : 1;
  }
  return g_string_free (value, FALSE);
}

static void
read_twizzle (RubixLink *self, const char *query)
{
  g_autofree char *anchor = get_parameter (query, "setup-anchor");
  g_autofree char *setup = get_parameter (query, "setup-alg");
  g_autofree char *moves = get_parameter (query, "alg");

  self->setup = g_strdup (setup != NULL ? setup : "");
  self->moves = g_strdup (moves != NULL ? moves : "");
  self->ends_at_setup = g_strcmp0 (anchor, "end") == 0;
}

static void
read_cubing (RubixLink *self, const char *query)
{
  g_autofree char *type = get_parameter (query, "type");

  self->setup = get_cubing_parameter (query, "setup");
  self->moves = get_cubing_parameter (query, "alg");
  self->ends_at_setup =
      g_strcmp0 (type, "alg") == 0 || g_strcmp0 (type, "reconstruction-end-with-setup") == 0;
}

gboolean
rubix_link_read (RubixLink *self, const char *text, GError **error)
{
  const char *start = find_host (text);
  g_autofree char *host = NULL;
  g_autofree char *query = NULL;

  if (start == NULL) {
    *self = (RubixLink){ NULL, g_strdup (""), g_strdup (text) };
    return TRUE;
  }
  host = g_ascii_strdown (start, (gssize) strcspn (start, "/?#:"));
  start += strcspn (start, "?");
  start += *start == '?';
  query = g_strchomp (g_strndup (start, strcspn (start, "#>")));

  if (g_str_equal (host, "twizzle.net") || g_str_has_suffix (host, ".twizzle.net"))
    read_twizzle (self, query);
  else if (g_str_equal (host, "alg.cubing.net") || g_str_equal (host, "www.alg.cubing.net"))
    read_cubing (self, query);
  else
    return rubix_refuse (error, RUBIX_ERROR_NOTATION,
                         _ ("Only links to Twizzle and alg.cubing.net can be read"));

  self->puzzle = get_parameter (query, "puzzle-description");
  if (self->puzzle == NULL)
    self->puzzle = get_parameter (query, "puzzle");
  if (!g_utf8_validate (self->setup, -1, NULL) || !g_utf8_validate (self->moves, -1, NULL))
    return rubix_refuse (error, RUBIX_ERROR_INPUT, _ ("This is not text in UTF-8 or UTF-16"));
  return TRUE;
}

static void
append_parameter (GString *link, const char *name, const char *value)
{
  g_autofree char *escaped = g_uri_escape_string (value, " ", FALSE);

  if (*value != '\0')
    g_string_append_printf (link, "%s%s=%s", link->len > strlen (TWIZZLE) ? "&" : "", name,
                            g_strdelimit (escaped, " ", '+'));
}

static void
blame_setup (GError **error)
{
  g_prefix_error (error, _ ("In the setup, "));
}

char *
rubix_link_write (const RubixLink *self, const RubixPuzzle *puzzle, GError **error)
{
  g_autofree char *setup =
      rubix_algorithm_rewrite (puzzle, self->setup, RUBIX_REWRITE_PORTABLE, error);
  g_autofree char *moves =
      setup != NULL ? rubix_algorithm_rewrite (puzzle, self->moves, RUBIX_REWRITE_PORTABLE, error)
                    : NULL;
  GString *link;

  if (setup == NULL)
    blame_setup (error);
  if (moves == NULL)
    return NULL;
  link = g_string_new (TWIZZLE);
  if (rubix_puzzle_get_description (puzzle) != NULL)
    append_parameter (link, "puzzle-description", rubix_puzzle_get_description (puzzle));
  else
    append_parameter (link, "puzzle", rubix_puzzle_get_name (puzzle));
  append_parameter (link, "setup-alg", setup);
  append_parameter (link, "alg", moves);
  append_parameter (link, "setup-anchor", self->ends_at_setup ? "end" : "");
  return g_string_free (link, FALSE);
}

gboolean
rubix_link_expand (const RubixLink *self, const RubixPuzzle *puzzle, RubixAlgorithm **lead,
                   RubixAlgorithm **moves, GError **error)
{
  *lead = rubix_algorithm_parse (puzzle, self->setup, error);
  *moves = *lead != NULL ? rubix_algorithm_parse (puzzle, self->moves, error) : NULL;
  if (*lead == NULL)
    blame_setup (error);
  if (*moves != NULL && self->ends_at_setup) {
    g_autoptr (RubixAlgorithm) back = rubix_algorithm_copy (*moves);

    rubix_algorithm_invert (back);
    rubix_algorithm_extend (*lead, back);
  }
  return *moves != NULL;
}
