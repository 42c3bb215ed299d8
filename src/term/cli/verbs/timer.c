/* `rubix-term timer` starts the full-screen view with the timer on. */

#include "base/error.h"
#include "engine/shapes/catalog.h"
#include "store/times/session-event.h"
#include "term/cli/verbs.h"
#include "term/screen/screen.h"

/* What the command `timer` takes for the latest session of all. */
#define LATEST "last"

static gboolean
run (RubixJob *job, GError **error)
{
  const char *asked = job->arguments != NULL ? job->arguments : job->puzzle_name;
  const gboolean is_latest = asked == NULL || g_str_equal (asked, LATEST);
  g_autofree char *event = is_latest ? NULL : rubix_session_event_read (asked, error);
  g_autofree char *line = g_strconcat ("timer ", is_latest ? LATEST : asked, NULL);
  g_auto (RubixLaunch) launch = { 0 };

  if (!is_latest && event == NULL)
    return FALSE;
  launch.puzzle =
      g_strdup (is_latest ? RUBIX_DEFAULT_PUZZLE : rubix_session_event_get_puzzle (event));
  if (job->puzzle_name != NULL && !g_str_equal (launch.puzzle, rubix_puzzle_get_name (job->puzzle)))
    return rubix_refuse (error, RUBIX_ERROR_USAGE,
                         _ ("Give an event or a puzzle with -p, not both"));
  return rubix_screen_run (&launch, line, job->depth, error);
}

const RubixVerb rubix_verb_timer = {
  .name = "timer",
  .help = N_ ("Time your solves, and train cases"),
  .usage = "[EVENT]",
  .separator = " ",
  .run = run,
};
