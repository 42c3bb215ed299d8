#include "notation/link.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"
#include "engine/shapes/cuboid/cuboid.h"
#include "engine/shapes/polyhedron/description.h"
#include "notation/parse.h"

#define MAX_INTRODUCTION_BYTES 80
#define TWIZZLE "https://alpha.twizzle.net/edit/?"

void
rubix_link_clear (RubixLink *self)
{
  g_clear_pointer (&self->puzzle, g_free);
  g_clear_pointer (&self->setup, g_free);
  g_clear_pointer (&self->moves, g_free);
}

static gboolean
starts_with_word (const char *text)
{
  return g_ascii_isalpha (text[0]) && g_ascii_islower (text[1]) && g_ascii_islower (text[2]);
}

/* Steps past what a chat or a document puts before a link: a few words, a Markdown title, brackets
 * or quotation marks. */
static const char *
skip_introduction (const char *text)
{
  const char *start = rubix_text_skip_bom (text), *scheme;

  start += strspn (start, " \t\r\n");
  scheme = g_strstr_len (start, MAX_INTRODUCTION_BYTES, "http");
  if (scheme == NULL || strcspn (start, "\n/#") < (gsize) (scheme - start) ||
      (*start != '[' && !starts_with_word (start)))
    return start + strspn (start, "<(\"'`");
  return scheme;
}

/* Returns where the host starts, if @text begins as a link does. */
static const char *
find_host (const char *text)
{
  static const char *const schemes[] = { "https://", "http://" };
  static const char *const hosts[] = { "alpha.twizzle.net/", "twizzle.net/", "alg.cubing.net",
                                       "cubedb.net/", "www.cubedb.net/" };

  text = skip_introduction (text);
  for (guint i = 0; i < G_N_ELEMENTS (schemes); i++)
    if (g_ascii_strncasecmp (text, schemes[i], strlen (schemes[i])) == 0)
      return text + strlen (schemes[i]);
  for (guint i = 0; i < G_N_ELEMENTS (hosts); i++)
    if (rubix_text_starts_with (text, hosts[i]))
      return text;
  return NULL;
}

/* The parameters of the link whose @host is in @text, without whatever closes its introduction. */
static char *
copy_query (const char *text, const char *host)
{
  const char *start = host + strcspn (host, "?"), *opener = skip_introduction (text);
  char *query;
  gsize length;

  start += *start == '?';
  query = g_strchomp (g_strndup (start, strcspn (start, "#>\"`")));
  length = strlen (query);
  if (opener > text && length > 0 &&
      ((opener[-1] == '(' && query[length - 1] == ')') ||
       (opener[-1] == '\'' && query[length - 1] == '\'')))
    query[length - 1] = '\0';
  return query;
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

  while (!rubix_text_starts_with (query, prefix)) {
    query = strchr (query, '&');
    if (query == NULL)
      return NULL;
    query++;
    /* A link copied out of HTML. */
    query += rubix_text_starts_with (query, "amp;") ? strlen ("amp;") : 0;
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

typedef struct {
  const char *written, *meant;
} Rule;

/* In one pass, so that what one rule writes is not read by the next. */
static char *
get_respelled (const char *query, const char *name, const Rule *rules)
{
  g_autofree char *raw = get_parameter (query, name);
  GString *value = g_string_new (NULL);

  for (const char *p = raw; p != NULL && *p != '\0';) {
    const Rule *rule = rules;

    while (rule->written != NULL && !rubix_text_starts_with (p, rule->written))
      rule++;
    g_string_append_len (value, rule->written != NULL ? rule->meant : p,
                         rule->written != NULL ? -1 : 1);
    p += rule->written != NULL ? strlen (rule->written) : 1;
  }
  return g_string_free (value, FALSE);
}

/* Older links have "experimental-" before some names. */
static char *
get_twizzle_parameter (const char *query, const char *name)
{
  g_autofree char *older = g_strconcat ("experimental-", name, NULL);
  char *value = get_parameter (query, name);

  value = value != NULL ? value : get_parameter (query, older);
  return value != NULL ? value : g_strdup ("");
}

static void
read_twizzle (RubixLink *self, const char *query)
{
  g_autofree char *anchor = get_twizzle_parameter (query, "setup-anchor");

  self->setup = get_twizzle_parameter (query, "setup-alg");
  self->moves = get_twizzle_parameter (query, "alg");
  self->ends_at_setup = g_str_equal (anchor, "end");
}

/* Two hyphens are those of the Megaminx's R--. */
static void
read_cubedb (RubixLink *self, const char *query)
{
  static const Rule rules[] = {
    { "--", "--" }, { "-", "'" }, { "&#45;", "-" }, { "_", " " }, { NULL }
  };

  self->setup = get_respelled (query, "scramble", rules);
  self->moves = get_respelled (query, "alg", rules);
}

static void
read_cubing (RubixLink *self, const char *query)
{
  static const Rule rules[] = { { "-", "'" }, { "&#45;", "-" }, { "+", " " }, { "&#2b;", "+" },
                                { "_", " " }, { "&#95;", "_" }, { NULL } };
  g_autofree char *type = get_parameter (query, "type");

  self->setup = get_respelled (query, "setup", rules);
  self->moves = get_respelled (query, "alg", rules);
  self->ends_at_setup =
      g_strcmp0 (type, "alg") == 0 || g_strcmp0 (type, "reconstruction-end-with-setup") == 0;
}

/* Twizzle has names for few cubes. It takes any other as a description, with evenly spaced cuts. */
static gboolean
has_twizzle_name (guint size)
{
  return size <= 7 || size == 40;
}

static double
get_cut_depth (guint size, guint cut)
{
  return (double) (2 * cut + size % 2) / size;
}

static char *
describe_cube (guint size)
{
  RubixDescription description = { .solid = 'c', .n_cuts = size / 2 };

  for (guint i = 0; i < description.n_cuts; i++)
    description.cuts[i] = (RubixCut){ RUBIX_POLE_FACE, get_cut_depth (size, i) };
  return rubix_description_to_text (&description);
}

/* Returns the size of the cube that @text describes in that way, or 0. */
static guint
recognize_cube (const char *text)
{
  RubixDescription description;
  guint size;

  if (!rubix_description_parse (&description, text, NULL) || description.solid != 'c' ||
      description.n_cuts == 0)
    return 0;
  size = 2 * description.n_cuts + (description.cuts[0].depth != 0);
  for (guint i = 0; i < description.n_cuts; i++)
    if (description.cuts[i].kind != RUBIX_POLE_FACE ||
        fabs (description.cuts[i].depth - get_cut_depth (size, i)) > RUBIX_EPSILON)
      return 0;
  return has_twizzle_name (size) ? 0 : size;
}

static char *
read_puzzle (const char *query)
{
  g_autofree char *description = get_parameter (query, "puzzle-description");
  const guint size = description != NULL ? recognize_cube (description) : 0;

  if (size > 0)
    return g_strdup_printf ("%ux%ux%u", size, size, size);
  return description != NULL ? g_steal_pointer (&description) : get_parameter (query, "puzzle");
}

static gboolean
is_within (const char *host, const char *domain)
{
  return g_str_has_suffix (host, domain) &&
         (strlen (host) == strlen (domain) || host[strlen (host) - strlen (domain) - 1] == '.');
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
  query = copy_query (text, start);
  if (is_within (host, "twizzle.net"))
    read_twizzle (self, query);
  else if (is_within (host, "alg.cubing.net"))
    read_cubing (self, query);
  else if (is_within (host, "cubedb.net"))
    read_cubedb (self, query);
  else
    return rubix_refuse (error, RUBIX_ERROR_NOTATION,
                         _ ("Only links to Twizzle, alg.cubing.net and CubeDB can be read"));
  self->puzzle = read_puzzle (query);
  if (self->puzzle == NULL && *self->setup == '\0' && *self->moves == '\0')
    return rubix_refuse (error, RUBIX_ERROR_NOTATION,
                         _ ("This link holds no moves; copy them from its page"));
  return rubix_text_check (self->setup, strlen (self->setup), error) &&
         rubix_text_check (self->moves, strlen (self->moves), error);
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
append_puzzle (GString *link, const RubixPuzzle *puzzle)
{
  const guint size = rubix_puzzle_count_most_layers (puzzle);
  g_autofree char *description =
      rubix_cuboid_has_size (puzzle, size, size, size) && !has_twizzle_name (size)
          ? describe_cube (size)
          : g_strdup (rubix_puzzle_get_description (puzzle));

  if (description != NULL)
    append_parameter (link, "puzzle-description", description);
  else
    append_parameter (link, "puzzle", rubix_puzzle_get_name (puzzle));
}

static void
prefix_setup_error (GError **error)
{
  g_prefix_error (error, _ ("In the setup, "));
}

char *
rubix_link_write (const RubixLink *self, const RubixPuzzle *puzzle, GError **error)
{
  g_autofree char *setup =
      rubix_algorithm_rewrite (puzzle, self->setup, NULL, RUBIX_REWRITE_PORTABLE, error);
  g_autofree char *moves = setup != NULL ? rubix_algorithm_rewrite (puzzle, self->moves, NULL,
                                                                    RUBIX_REWRITE_PORTABLE, error)
                                         : NULL;
  GString *link;

  if (setup == NULL)
    prefix_setup_error (error);
  if (moves == NULL)
    return NULL;
  link = g_string_new (TWIZZLE);
  append_puzzle (link, puzzle);
  append_parameter (link, "setup-alg", setup);
  append_parameter (link, "alg", moves);
  append_parameter (link, "setup-anchor", self->ends_at_setup ? "end" : "");
  return g_string_free (link, FALSE);
}

gboolean
rubix_link_expand (const RubixLink *self, const RubixPuzzle *puzzle, RubixReading *reading,
                   RubixAlgorithm **lead, RubixAlgorithm **moves, GError **error)
{
  *lead = rubix_algorithm_read (puzzle, self->setup, reading, error);
  *moves = *lead != NULL ? rubix_algorithm_read (puzzle, self->moves, reading, error) : NULL;
  if (*lead == NULL)
    prefix_setup_error (error);
  if (*moves != NULL && self->ends_at_setup) {
    g_autoptr (RubixAlgorithm) back = rubix_algorithm_copy (*moves);

    rubix_algorithm_invert (back);
    rubix_algorithm_extend (*lead, back);
  }
  return *moves != NULL;
}
