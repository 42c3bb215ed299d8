#include "term/cli/search-options.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"
#include "search/goal/goal-text.h"

#define MAX_THREADS 1024

gboolean
rubix_option_read_positive (const char *option, const char *text, guint most, guint *number,
                            GError **error)
{
  guint64 value = 0;

  if (!rubix_option_read_number (option, text, most, &value, error))
    return FALSE;
  *number = (guint) value;
  return text == NULL || value > 0 ||
         rubix_refuse (error, RUBIX_ERROR_USAGE, _ ("%s must be at least 1"), option);
}

gboolean
rubix_search_options_read (const RubixSearchOptions *self, const RubixJob *job, const char *verb,
                           RubixRequest *request, GError **error)
{
  guint64 max_length = 0;

  if (job->arguments != NULL && job->state != NULL)
    return rubix_refuse (error, RUBIX_ERROR_USAGE, _ ("%s takes moves or --state, not both"), verb);
  if (!rubix_option_read_number ("--max-length", self->max_length, RUBIX_MAX_MOVES, &max_length,
                                 error))
    return FALSE;
  if (self->time != NULL && self->time[strspn (self->time, "0123456789")] != '\0') {
    g_autofree char *quoted = rubix_text_excerpt (self->time, -1);

    return rubix_refuse (error, RUBIX_ERROR_USAGE,
                         _ ("--time takes a whole number of milliseconds, such as 5000, not “%s”"),
                         quoted);
  }
  request->bounded = self->max_length != NULL;
  request->max_length = (guint) max_length;
  return rubix_option_read_positive ("--time", self->time, G_MAXINT32, &request->time_ms, error) &&
         rubix_option_read_positive ("--threads", self->threads, MAX_THREADS, &request->threads,
                                     error) &&
         rubix_option_read_positive ("--memory", self->memory, G_MAXINT32, &request->memory_mib,
                                     error);
}

gboolean
rubix_search_options_read_goal (const RubixSearchOptions *self, const RubixItem *item,
                                const RubixState *state, RubixGoal **goal, GError **error)
{
  *goal = NULL;
  return self->goal == NULL ||
         rubix_goal_parse (self->goal, state, item->alphabet, item->reading, goal, error);
}
