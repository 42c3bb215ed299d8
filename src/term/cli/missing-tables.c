#include "term/cli/missing-tables.h"

#include <glib/gi18n.h>

#include "base/cache.h"
#include "solve/preparation.h"
#include "term/shell/progress.h"
#include "term/tty/charset.h"

static gboolean
build (const RubixMethod *method, RubixRequest request, GError **error)
{
  g_auto (RubixProgressLine) line = { NULL };

  rubix_progress_line_attach (&line, rubix_state_get_puzzle (request.state), &request);
  return method->prepare (&request, error);
}

/* The first worker of a batch builds them, and the others wait. If that fails, the batch goes on
 * without them. */
static void
build_once (const RubixMethod *method, const RubixRequest *request)
{
  static GMutex mutex;
  static gboolean has_failed;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);
  g_autofree char *cost = has_failed ? NULL : method->describe_cost (request);
  g_autofree char *message = NULL;
  g_autoptr (GError) error = NULL;

  if (cost == NULL)
    return;
  message = g_strjoin (" ", cost, _ ("Building them now."), NULL);
  rubix_charset_complain (message);
  has_failed = !build (method, *request, &error);
  if (has_failed || !rubix_cache_check_saved (&error))
    rubix_charset_complain (error->message);
}

char *
rubix_settle_missing_tables (const RubixJob *job, const RubixMethod *method,
                             const RubixRequest *request)
{
  const char *name = rubix_puzzle_get_name (rubix_state_get_puzzle (request->state));
  const char *quote = strchr (name, ' ') != NULL ? "'" : "";
  g_autofree char *cost = rubix_method_describe_missing_tables (method, request);
  g_autofree char *command = NULL;

  if (cost == NULL)
    return NULL;
  if (request->time_ms > 0 || (job->output.is_batch && !rubix_batch_has_one_item ())) {
    build_once (method, request);
    return NULL;
  }
  command = g_strdup_printf ("rubix-term cache build -p %s%s%s", quote, name, quote);
  return g_strdup_printf (_ ("%s To build them, run: %s"), cost, command);
}
