/* `rubix-term puzzles` lists the puzzles and their methods. */

#include "engine/shapes/catalog.h"
#include "solve/registry.h"
#include "solve/rewind.h"
#include "term/cli/verbs.h"

static gboolean
print_puzzle (const RubixJob *job, const char *name, GError **error)
{
  g_autoptr (RubixPuzzle) puzzle = rubix_catalog_open (name, NULL);
  g_auto (GStrv) methods = rubix_method_list (puzzle);
  g_autoptr (GString) line = g_string_new (NULL);
  g_autoptr (JsonObject) object = json_object_new ();
  JsonArray *array = json_array_new ();

  g_string_printf (line, "%-19s ", name);
  for (char **method = methods; *method != NULL; method++) {
    g_string_append_printf (line, "%s ", *method);
    json_array_add_string_element (array, *method);
  }
  g_string_append (line, RUBIX_REWIND);
  json_array_add_string_element (array, RUBIX_REWIND);
  json_object_set_string_member (object, "name", name);
  json_object_set_array_member (object, "methods", array);
  return job->output.json ? rubix_output_print_json (object, NULL, error)
                          : rubix_output_print (line->str, error);
}

static gboolean
run (RubixJob *job, GError **error)
{
  if (job->puzzle_name != NULL)
    return print_puzzle (job, rubix_puzzle_get_name (job->puzzle), error);
  for (const RubixCatalogEntry *entry = rubix_catalog_list_all (); entry->name != NULL; entry++)
    if (!print_puzzle (job, entry->name, error))
      return FALSE;
  return TRUE;
}

const RubixVerb rubix_verb_puzzles = {
  .name = "puzzles",
  .help = N_ ("List the named puzzles and their methods"),
  .run = run,
};
