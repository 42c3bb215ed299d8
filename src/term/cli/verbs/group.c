/* `rubix-term group` gives the order of the group that some moves generate, or how many of its
 * positions lie at each distance. */

#include "theory/group.h"
#include "notation/parse.h"
#include "search/depths.h"
#include "term/cli/verbs.h"
#include "term/shell/progress.h"

static gboolean wants_depths;

static void
add_options (GOptionContext *context)
{
  const GOptionEntry entries[] = {
    { "depths", 0, 0, G_OPTION_ARG_NONE, &wants_depths,
      _ ("Count the positions at each distance from solved"), NULL },
    { NULL },
  };

  g_option_context_add_main_entries (context, entries, NULL);
}

static gboolean
print_order (const RubixJob *job, const GPtrArray *generators, const RubixReading *reading,
             GError **error)
{
  g_autofree char *order = rubix_group_get_order (job->puzzle, generators, error);

  return order != NULL && rubix_output_print_result (&job->output, "order", order, reading, error);
}

static GArray *
count_depths (const RubixPuzzle *puzzle, const GPtrArray *generators, GError **error)
{
  g_auto (RubixProgressLine) line = { NULL };
  RubixRequest request = { NULL };

  rubix_progress_line_attach (&line, puzzle, &request);
  return rubix_count_depths (puzzle, generators, &request, error);
}

static gboolean
print_depths (const RubixJob *job, const GPtrArray *generators, const RubixReading *reading,
              GError **error)
{
  g_autoptr (GArray) counts = count_depths (job->puzzle, generators, error);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (JsonObject) object = json_object_new ();
  JsonArray *depths = json_array_new ();

  json_object_set_array_member (object, "depths", depths);
  if (counts == NULL)
    return FALSE;
  for (guint i = 0; i < counts->len; i++) {
    const guint64 count = g_array_index (counts, guint64, i);

    json_array_add_int_element (depths, (gint64) count);
    g_string_append_printf (text, "%s%" G_GUINT64_FORMAT, i > 0 ? " " : "", count);
  }
  return job->output.json ? rubix_output_print_json (object, reading, error)
                          : rubix_output_print (text->str, error);
}

static gboolean
group_text (const char *text, gpointer data, GError **error)
{
  RubixJob *job = data;
  g_auto (RubixReading) reading = { job->dialects };
  g_autoptr (GPtrArray) generators =
      rubix_algorithm_parse_list (job->puzzle, text, &reading, error);

  if (generators == NULL ||
      !(wants_depths ? print_depths : print_order) (job, generators, &reading, error))
    return FALSE;
  rubix_output_print_notes (&job->output, &reading);
  return TRUE;
}

static gboolean
run (RubixJob *job, GError **error)
{
  return rubix_job_for_each_text (job, group_text, job, error);
}

const RubixVerb rubix_verb_group = {
  .name = "group",
  .help = N_ ("Print the order of the group that some moves generate"),
  .usage = "[GENERATORS]",
  .separator = ",",
  .inputs = RUBIX_TAKES_FILE | RUBIX_TAKES_DIALECT,
  .run = run,
  .add_options = add_options,
};
