/* `rubix-term cache` lists the solvers' tables on disk, removes them, or builds a puzzle's. */

#include "base/cache-file.h"
#include "base/error.h"
#include "game/tables/cache-words.h"
#include "solve/preparation.h"
#include "term/cli/search-options.h"
#include "term/cli/verbs.h"
#include "term/shell/progress.h"
#include "term/tty/charset.h"

static RubixSearchOptions options;

static void
add_options (GOptionContext *context)
{
  const GOptionEntry entries[] = {
    { "threads", 0, 0, G_OPTION_ARG_FILENAME, &options.threads, _ ("How many threads to use"),
      "N" },
    { NULL },
  };

  g_option_context_add_main_entries (context, entries, NULL);
  g_option_context_set_description (
      context, _ ("“cache empty” removes all the tables. “cache build -p PUZZLE” builds a puzzle’s "
                  "ahead of its first solve."));
}

static JsonObject *
cache_to_json (const GArray *entries)
{
  g_autofree char *folder = rubix_cache_get_folder ();
  g_autofree char *valid = g_utf8_make_valid (folder, -1);
  JsonObject *object = json_object_new ();
  JsonArray *files = json_array_new ();

  for (guint i = 0; i < entries->len; i++) {
    const RubixCacheEntry *entry = &g_array_index (entries, RubixCacheEntry, i);
    JsonObject *file = json_object_new ();

    json_object_set_string_member (file, "name", entry->name);
    json_object_set_int_member (file, "bytes", (gint64) entry->size);
    json_array_add_object_element (files, file);
  }
  json_object_set_string_member (object, "folder", valid);
  json_object_set_int_member (object, "bytes", (gint64) rubix_cache_sum_sizes (entries));
  json_object_set_array_member (object, "files", files);
  return object;
}

static gboolean
print_lines (const char *text, GError **error)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (char **line = lines; *line != NULL; line++) {
    g_autofree char *adapted = rubix_charset_adapt (*line);

    if (!rubix_output_print (adapted, error))
      return FALSE;
  }
  return TRUE;
}

/* @freed is NULL unless the cache has just been emptied. */
static gboolean
print_cache (const RubixJob *job, const guint64 *freed, GError **error)
{
  g_autoptr (GArray) entries = rubix_cache_list (error);
  g_autoptr (JsonObject) object = NULL;
  g_autofree char *text = NULL;

  if (entries == NULL)
    return FALSE;
  if (!job->output.json) {
    text = freed != NULL ? rubix_describe_emptying (*freed) : rubix_describe_cache (entries);
    return print_lines (text, error);
  }
  object = cache_to_json (entries);
  if (freed != NULL)
    json_object_set_int_member (object, "freed", (gint64) *freed);
  return rubix_output_print_json (object, NULL, error);
}

static gboolean
build (const RubixJob *job, RubixRequest request, GError **error)
{
  g_auto (RubixProgressLine) line = { NULL };

  rubix_progress_line_attach (&line, job->puzzle, &request);
  return rubix_prepare_puzzle (job->puzzle, &request, error);
}

static gboolean
run (RubixJob *job, GError **error)
{
  RubixCacheAction action = RUBIX_CACHE_LIST;
  RubixRequest request = { NULL };
  guint64 freed = 0;

  if (job->arguments != NULL && g_str_has_prefix (job->arguments, "build "))
    return rubix_refuse (error, RUBIX_ERROR_USAGE, _ ("Usage: %s %s"), "cache", "build -p PUZZLE");
  if (!rubix_cache_action_parse (job->arguments, &action, error) ||
      !rubix_search_options_read (&options, job, "cache", &request, error))
    return FALSE;
  if (action == RUBIX_CACHE_BUILD)
    return build (job, request, error) && print_cache (job, NULL, error);
  /* Somebody who names a puzzle would not expect to lose the others' tables. */
  if (job->puzzle_name != NULL)
    return rubix_refuse (error, RUBIX_ERROR_USAGE,
                         _ ("Only “cache build” takes a puzzle; the rest is for all the tables"));
  if (action == RUBIX_CACHE_EMPTY)
    return rubix_cache_empty (&freed, error) && print_cache (job, &freed, error);
  return print_cache (job, NULL, error);
}

const RubixVerb rubix_verb_cache = {
  .name = "cache",
  .help = N_ ("List, remove or build the solvers’ tables"),
  .usage = "[empty|build]",
  .separator = " ",
  .run = run,
  .add_options = add_options,
};
