/* `rubix-term apply` prints the state that some moves lead to. */

#include "term/cli/verbs.h"

static gboolean
apply_item (RubixJob *job, const RubixItem *item, gpointer data, GError **error)
{
  g_autoptr (RubixState) state = rubix_item_get_outcome (item);
  g_autofree char *text = rubix_state_to_text (state, item->alphabet);

  return rubix_output_print_result (&job->output, "state", text, item->reading, error);
}

static gboolean
run (RubixJob *job, GError **error)
{
  return rubix_job_for_each_item (job, apply_item, NULL, error);
}

const RubixVerb rubix_verb_apply = {
  .name = "apply",
  .help = N_ ("Print the state after some moves"),
  .usage = "[ALG]",
  .separator = " ",
  .inputs = RUBIX_TAKES_ALL,
  .run = run,
};
