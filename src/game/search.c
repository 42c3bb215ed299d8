#include "game/search.h"

#include "game/describe.h"
#include "solve/scramble/scramble.h"

#define POLL_MS 150

/* The owner and the task each hold a reference. */
struct RubixSearch {
  const RubixMethod *method;
  RubixRequest request;
  RubixState *state;
  const RubixSearchCallbacks *callbacks;
  gpointer user_data;
  guint poll_source;

  GMutex mutex; /* for these two */
  char *progress;
  gboolean is_news;
};

static void
clear (gpointer data)
{
  RubixSearch *self = data;

  g_object_unref (self->request.cancellable);
  rubix_state_free (self->state);
  g_mutex_clear (&self->mutex);
  g_free (self->progress);
}

static void
release (gpointer self)
{
  g_atomic_rc_box_release_full (self, clear);
}

static void
progress_cb (const RubixProgress *progress, gpointer user_data)
{
  RubixSearch *self = user_data;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  g_free (self->progress);
  self->progress = rubix_describe_progress (progress, rubix_state_get_puzzle (self->state));
  self->is_news = TRUE;
}

static gboolean
poll_cb (gpointer user_data)
{
  RubixSearch *self = user_data;
  gboolean is_news;

  g_mutex_lock (&self->mutex);
  is_news = self->is_news;
  self->is_news = FALSE;
  g_mutex_unlock (&self->mutex);
  if (is_news)
    self->callbacks->progressed (self->user_data);
  return G_SOURCE_CONTINUE;
}

static RubixSolution *
make_scramble (const RubixRequest *request, GError **error)
{
  g_autoptr (GRand) random = g_rand_new ();
  g_autoptr (RubixAlgorithm) moves = rubix_scramble_new_competition (
      rubix_state_get_puzzle (request->state), random, request, error);
  RubixSolution *solution = moves != NULL ? rubix_solution_new () : NULL;

  if (solution != NULL)
    rubix_solution_add_step (solution, "scramble", "", "", moves);
  return solution;
}

static void
run (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const RubixSearch *self = data;
  GError *error = NULL;
  RubixSolution *solution = self->method != NULL
                                ? rubix_method_solve (self->method, &self->request, &error)
                                : make_scramble (&self->request, &error);

  if (solution != NULL)
    g_task_return_pointer (task, solution, (GDestroyNotify) rubix_solution_free);
  else
    g_task_return_error (task, error);
}

/* GTask never delivers the result of a task that was canceled. */
static void
finished_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  const RubixSearch *self = user_data;
  g_autoptr (GError) error = NULL;
  RubixSolution *solution = g_task_propagate_pointer (G_TASK (result), &error);

  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    self->callbacks->finished (solution, error, self->user_data);
}

RubixSearch *
rubix_search_start (const RubixMethod *method, const RubixRequest *request,
                    const RubixSearchCallbacks *callbacks, gpointer user_data)
{
  RubixSearch *self = g_atomic_rc_box_new0 (RubixSearch);
  g_autoptr (GTask) task = NULL;

  *self =
      (RubixSearch){ method, *request, rubix_state_copy (request->state), callbacks, user_data };
  g_mutex_init (&self->mutex);
  self->request.state = self->state;
  self->request.cancellable = g_cancellable_new ();
  self->request.progress_func = progress_cb;
  self->request.progress_data = self;
  self->poll_source = g_timeout_add (POLL_MS, poll_cb, self);

  task = g_task_new (NULL, self->request.cancellable, finished_cb, self);
  g_task_set_task_data (task, g_atomic_rc_box_acquire (self), release);
  g_task_run_in_thread (task, run);
  return self;
}

void
rubix_search_free (RubixSearch *self)
{
  g_cancellable_cancel (self->request.cancellable);
  g_clear_handle_id (&self->poll_source, g_source_remove);
  release (self);
}

char *
rubix_search_describe (RubixSearch *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  return g_strdup (self->progress);
}
