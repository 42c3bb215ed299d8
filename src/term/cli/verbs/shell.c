/* `rubix-term shell` starts the shell. */

#include "term/shell/shell.h"
#include "term/cli/verbs.h"

static gboolean
run (RubixJob *job, GError **error)
{
  return rubix_shell_run (job->arguments != NULL ? job->arguments : job->puzzle_name, job->dialects,
                          job->depth, error);
}

const RubixVerb rubix_verb_shell = {
  .name = "shell",
  .help = N_ ("Play line by line"),
  .usage = "[PUZZLE]",
  .separator = "x",
  .inputs = RUBIX_TAKES_DIALECT,
  .run = run,
};
