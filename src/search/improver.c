/* One more thread than the request allows does nothing but watch the clock. Trials then need to
 * watch only a cancellable. */

#include "search/improver.h"

#include <glib/gi18n.h>

#include "base/workers.h"
#include "engine/shapes/cuboid/cuboid.h"
#include "notation/metrics.h"

#define REPORT_INTERVAL (200 * G_TIME_SPAN_MILLISECOND)

typedef struct {
  const RubixRequest *request;
  RubixTrialFunc *func;
  gpointer data;
  gint64 start, deadline;
  GCancellable *stop;

  GMutex mutex;
  GCond stopped;
  guint n_trials;
  RubixAlgorithm *best;
} Improver;

gboolean
rubix_request_is_satisfied (const RubixRequest *request, const RubixAlgorithm *moves)
{
  return request->bounded &&
         rubix_algorithm_count_turns (moves, rubix_state_get_puzzle (request->state), G_MAXUINT) <=
             request->max_length;
}

static guint
measure (const Improver *self, const RubixAlgorithm *moves)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (self->request->state);
  const RubixMetrics metrics = rubix_algorithm_measure (moves, puzzle);

  return rubix_puzzle_get_shape (puzzle) == &rubix_cuboid_shape ? metrics.htm : metrics.stm;
}

/* Once threads run, the mutex must be held, which keeps the reports apart. */
static void
report (const Improver *self)
{
  const double fraction =
      (double) (g_get_monotonic_time () - self->start) / (double) (self->deadline - self->start);

  rubix_request_report (self->request, &(RubixProgress){ _ ("Looking for a shorter solution"),
                                                         MIN (fraction, 1), self->best });
}

static void
stop (Improver *self)
{
  g_cancellable_cancel (self->stop);
  g_mutex_lock (&self->mutex);
  g_cond_signal (&self->stopped);
  g_mutex_unlock (&self->mutex);
}

static void
cancelled_cb (GCancellable *cancellable, gpointer self)
{
  g_cancellable_cancel (((Improver *) self)->stop);
}

static gpointer
watch_clock (gpointer data)
{
  Improver *self = data;

  g_mutex_lock (&self->mutex);
  while (!g_cancellable_is_cancelled (self->stop) &&
         !g_cancellable_is_cancelled (self->request->settle) &&
         g_get_monotonic_time () < self->deadline) {
    report (self);
    g_cond_wait_until (&self->stopped, &self->mutex,
                       MIN (g_get_monotonic_time () + REPORT_INTERVAL, self->deadline));
  }
  g_mutex_unlock (&self->mutex);
  g_cancellable_cancel (self->stop);
  return NULL;
}

static gboolean
begin_trial (Improver *self, RubixTrial *trial)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  *trial = (RubixTrial){ self->n_trials++, measure (self, self->best),
                         self->deadline - g_get_monotonic_time (), self->stop };
  return trial->time_left > 0 && !g_cancellable_is_cancelled (self->stop);
}

static void
offer (Improver *self, const RubixAlgorithm *moves)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  const gboolean satisfies = rubix_request_is_satisfied (self->request, moves);

  if (rubix_request_is_satisfied (self->request, self->best) ||
      (!satisfies && measure (self, moves) >= measure (self, self->best)))
    return;
  rubix_algorithm_free (self->best);
  self->best = rubix_algorithm_copy (moves);
  report (self);
  if (satisfies)
    g_cancellable_cancel (self->stop);
}

static gboolean
make_trials (guint thread, gpointer data)
{
  Improver *self = data;
  RubixTrial trial;

  while (begin_trial (self, &trial)) {
    g_autoptr (RubixAlgorithm) moves = self->func (&trial, self->data);

    if (moves != NULL)
      offer (self, moves);
  }
  return TRUE;
}

static void
run (Improver *self)
{
  GCancellable *cancellable = self->request->cancellable;
  const guint n_threads = rubix_workers_count (self->request->threads);
  const gulong handler =
      cancellable != NULL
          ? g_cancellable_connect (cancellable, G_CALLBACK (cancelled_cb), self, NULL)
          : 0;
  GThread *timer;

  report (self);
  timer = g_thread_try_new ("clock", watch_clock, self, NULL);
  rubix_workers_run (n_threads, n_threads, make_trials, self);
  stop (self);
  if (timer != NULL)
    g_thread_join (timer);
  g_cancellable_disconnect (cancellable, handler);
}

RubixAlgorithm *
rubix_improve (const RubixRequest *request, gint64 start, const RubixAlgorithm *first,
               RubixTrialFunc *func, gpointer data)
{
  const gint64 deadline = start + request->time_ms * G_TIME_SPAN_MILLISECOND;
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Improver self = {
    request, func, data, start, deadline, cancellable, .best = rubix_algorithm_copy (first)
  };

  g_mutex_init (&self.mutex);
  g_cond_init (&self.stopped);
  if (g_get_monotonic_time () < deadline && !rubix_request_is_satisfied (request, first))
    run (&self);
  g_cond_clear (&self.stopped);
  g_mutex_clear (&self.mutex);
  if (g_cancellable_is_cancelled (request->cancellable))
    g_clear_pointer (&self.best, rubix_algorithm_free);
  return self.best;
}
