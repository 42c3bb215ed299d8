#include "solve/cube/search-progress.h"

#include <glib/gi18n.h>

#define REPORT_INTERVAL (100 * G_TIME_SPAN_MILLISECOND)

void
rubix_search_progress_init (RubixSearchProgress *self, const RubixRequest *request)
{
  const gint64 now = g_get_monotonic_time ();

  *self = (RubixSearchProgress){
    .cube = rubix_cube_read (request->state),
    .request = request,
    .cpu = rubix_cpu_detect (),
    .start = now,
    .deadline =
        request->time_ms > 0 ? now + request->time_ms * G_TIME_SPAN_MILLISECOND : G_MAXINT64,
    .max_length = RUBIX_MAX_PATH,
  };
  g_mutex_init (&self->mutex);
}

void
rubix_search_progress_clear (RubixSearchProgress *self)
{
  g_mutex_clear (&self->mutex);
  g_free (self->activity);
}

void
rubix_search_progress_set_max_length (RubixSearchProgress *self, guint length)
{
  self->max_length = MIN ((gint) length, self->found ? self->best.path.length - 1 : RUBIX_MAX_PATH);
}

/* The mutex must be held, which keeps the reports apart. */
static void
send_report (RubixSearchProgress *self)
{
  const RubixPath *path = &self->best.path;
  g_autoptr (RubixAlgorithm) best =
      self->found ? rubix_path_to_algorithm (path, 0, path->length,
                                             rubix_state_get_puzzle (self->request->state))
                  : NULL;

  self->next_report = g_get_monotonic_time () + REPORT_INTERVAL;
  rubix_request_report (self->request, &(RubixProgress){ self->activity, self->fraction, best });
}

void
rubix_search_progress_offer (RubixSearchProgress *self, const RubixCandidate *candidate)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  const gint length = candidate->path.length;

  if (self->found && length >= self->best.path.length)
    return;
  self->found = TRUE;
  self->best = *candidate;
  g_atomic_int_set (&self->max_length, MIN (g_atomic_int_get (&self->max_length), length - 1));
  if ((guint) length <= MAX (self->target_length, self->lower_bound))
    g_atomic_int_set (&self->ended, TRUE);
  if (self->activity != NULL)
    send_report (self);
}

gboolean
rubix_search_progress_poll (RubixSearchProgress *self)
{
  gboolean ends = g_cancellable_is_cancelled (self->request->cancellable);

  /* However short the time, there has to be some answer. */
  if (g_cancellable_is_cancelled (self->request->settle) ||
      (self->deadline != G_MAXINT64 && g_get_monotonic_time () >= self->deadline)) {
    g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

    ends = ends || self->found;
  }
  if (ends)
    g_atomic_int_set (&self->ended, TRUE);
  return !g_atomic_int_get (&self->ended);
}

void
rubix_search_progress_report (RubixSearchProgress *self, const char *activity, double fraction)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  const gboolean is_new = g_strcmp0 (activity, self->activity) != 0;

  if (self->request->progress_func == NULL)
    return;
  if (is_new) {
    g_free (self->activity);
    self->activity = g_strdup (activity);
  }
  /* Threads may arrive out of order, and a bar should not go backward. */
  self->fraction = is_new ? fraction : MAX (fraction, self->fraction);
  if (is_new || g_get_monotonic_time () >= self->next_report)
    send_report (self);
}

gboolean
rubix_search_progress_is_proven (const RubixSearchProgress *self)
{
  return self->found && self->best.path.length <= self->lower_bound;
}

gboolean
rubix_search_progress_finish (const RubixSearchProgress *self, RubixSolution *solution,
                              GError **error)
{
  const RubixRequest *request = self->request;
  g_autoptr (RubixAlgorithm) moves = rubix_path_to_algorithm (
      &self->best.path, 0, self->best.path.length, rubix_state_get_puzzle (request->state));

  if (g_cancellable_set_error_if_cancelled (request->cancellable, error))
    return FALSE;
  if (request->bounded && self->lower_bound > request->max_length)
    return rubix_refuse_length (request->max_length, error);
  if (rubix_solution_count_steps (solution) == 0)
    rubix_solution_add_step (
        solution, "search", _ ("Solve in one go"),
        rubix_search_progress_is_proven (self)
            ? _ ("A search has ruled out every shorter solution.")
            : _ ("A search found these moves. They have no stages: the cube looks mixed until "
                 "nearly the end."),
        moves);
  rubix_solution_set_optimal (solution, rubix_search_progress_is_proven (self));
  return TRUE;
}
