/* `rubix-term group` gives the order of the group that some moves generate. */

#include "notation/parse.h"
#include "term/cli/verbs.h"
#include "theory/group.h"

static gboolean
group_text (const char *text, gpointer data, GError **error)
{
  RubixJob *job = data;
  g_auto (RubixReading) reading = { job->dialects };
  g_autoptr (GPtrArray) generators =
      rubix_algorithm_parse_list (job->puzzle, text, &reading, error);
  g_autofree char *order =
      generators != NULL ? rubix_group_get_order (job->puzzle, generators, error) : NULL;

  if (order == NULL || !rubix_output_print_result (&job->output, "order", order, &reading, error))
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
};
