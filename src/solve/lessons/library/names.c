/* Finds sets and cases by the names that people type. */

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/spelling.h"
#include "base/text.h"
#include "solve/lessons/library/set-index.h"

/* Those who learn OLL in two looks know its second by these. */
static const struct {
  const char *name, *nickname;
} nicknames[] = {
  { "oll-21", "Double Sune" }, { "oll-22", "Pi" },     { "oll-23", "Headlights" },
  { "oll-24", "Chameleon" },   { "oll-25", "Bowtie" }, { "oll-26", "Antisune" },
  { "oll-27", "Sune" },
};

const char *
rubix_case_get_subtitle (const RubixCase *row)
{
  for (guint i = 0; i < G_N_ELEMENTS (nicknames); i++)
    if (g_str_equal (row->name, nicknames[i].name))
      return nicknames[i].nickname;
  return row->family != NULL && !g_str_has_prefix (row->title, row->family) ? _ (row->family)
                                                                            : NULL;
}

static char *
normalize (const char *typed)
{
  g_autofree char *valid = g_utf8_make_valid (typed, -1);
  g_autoptr (GRegex) zeros = g_regex_new ("(?<![0-9])0+(?=[1-9])", 0, 0, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (nicknames); i++)
    if (rubix_spelling_matches (valid, nicknames[i].nickname))
      return g_strdup (nicknames[i].name);
  return g_regex_replace_literal (zeros, valid, -1, 0, "", 0, NULL);
}

/* A title of one word, such as "T" or "Line", could mean a case of several sets. */
static gboolean
is_called (const char *typed, const char *name, const char *title)
{
  return rubix_spelling_matches (typed, name) ||
         (strchr (title, ' ') != NULL &&
          (rubix_spelling_matches (typed, title) || rubix_spelling_matches (typed, _ (title))));
}

/* With @shared, a look that has only some of a table's rows will do. */
static const RubixCaseSet *
find_case (const char *typed, gboolean shared, const RubixCase **found)
{
  for (const RubixCaseSet *set = rubix_case_sets_list (); set->name != NULL; set++)
    for (const RubixLook *look = set->looks; look->table != NULL; look++) {
      if ((look->only != NULL) != shared)
        continue;
      for (const RubixCase *row = look->table; row->moves != NULL; row++)
        if (row->name != NULL && is_called (typed, row->name, row->title) &&
            rubix_look_has_case (look, row)) {
          *found = row;
          return set;
        }
    }
  return NULL;
}

static void
refuse_name (const char *name, GError **error)
{
  g_autofree char *quoted = rubix_text_excerpt (name, -1);
  g_autoptr (GString) names = g_string_new (NULL);

  for (const RubixCaseSet *set = rubix_case_sets_list (); set->name != NULL; set++)
    g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", set->name);
  rubix_refuse (error, RUBIX_ERROR_INPUT,
                _ ("There is no case or set “%s”. A case has a name such as oll-27 or pll-t, and "
                   "the sets are: %s"),
                quoted, names->str);
}

const RubixCaseSet *
rubix_library_find (const char *name, const RubixCase **row, GError **error)
{
  g_autofree char *typed = normalize (name);
  const RubixCaseSet *set;

  *row = NULL;
  for (set = rubix_case_sets_list (); set->name != NULL; set++)
    if (is_called (typed, set->name, set->title))
      return set;
  set = find_case (typed, FALSE, row);
  if (set == NULL)
    set = find_case (typed, TRUE, row);
  if (set == NULL)
    refuse_name (name, error);
  return set;
}

GPtrArray *
rubix_stage_list_algorithms (const RubixStage *stage)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *rows = g_ptr_array_new ();

  for (const RubixCase *row = stage->cases; row != NULL && row->moves != NULL; row++)
    if (row->algorithm != NULL && g_hash_table_add (seen, (gpointer) row->algorithm))
      g_ptr_array_add (rows, (gpointer) row);
  return rows;
}
