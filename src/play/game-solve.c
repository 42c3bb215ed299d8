/* Solving and rewinding. Any change of state cancels the search, and GTask never delivers the
 * result of a cancelled one, so a result always belongs to the present state. */

#include <glib/gi18n.h>

#include "engine/error.h"
#include "play/game-private.h"
#include "solve/registry.h"
#include "solve/rewind.h"

void
rubix_game_cancel_search (RubixGame *self)
{
  g_cancellable_cancel (self->search);
  g_clear_object (&self->search);
}

gboolean
rubix_game_has_solver (RubixGame *self)
{
  return rubix_method_find (rubix_game_get_puzzle (self), RUBIX_DEFAULT_METHOD, NULL) != NULL;
}

gboolean
rubix_game_is_searching (RubixGame *self)
{
  return self->search != NULL;
}

const RubixSolution *
rubix_game_get_solution (RubixGame *self)
{
  return self->solution;
}

/* Takes over @solution. */
static void
push_solution (RubixGame *self, RubixEntryType type, RubixSolution *solution)
{
  g_clear_pointer (&self->solution, rubix_solution_free);
  self->solution = solution;
  rubix_game_push (
      self, rubix_entry_new (type, rubix_algorithm_copy (rubix_solution_get_moves (solution))));
}

static gboolean
check_unsolved (RubixGame *self, GError **error)
{
  return !rubix_state_is_solved (rubix_game_get_state (self)) ||
         rubix_refuse (error, RUBIX_ERROR_INPUT, _ ("The puzzle is already solved"));
}

gboolean
rubix_game_rewind (RubixGame *self, GError **error)
{
  RubixSolution *solution;
  gboolean from_solved = FALSE;
  g_autoptr (RubixAlgorithm) moves = rubix_history_trace (self->record->history, &from_solved);

  if (!check_unsolved (self, error))
    return FALSE;
  if (!from_solved)
    return rubix_refuse (error, RUBIX_ERROR_METHOD,
                         _ ("Cannot rewind: the history does not reach back to a solved puzzle"));
  if (rubix_algorithm_get_length (moves) > RUBIX_MAX_MOVES)
    return rubix_refuse (error, RUBIX_ERROR_LIMIT, _ ("Cannot rewind: the limit is %d moves"),
                         RUBIX_MAX_MOVES);
  solution = rubix_rewind (rubix_game_get_state (self), moves, error);
  if (solution != NULL)
    push_solution (self, RUBIX_ENTRY_REWIND, solution);
  return solution != NULL;
}

typedef struct {
  const RubixMethod *method;
  RubixState *state;
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  rubix_state_free (job->state);
  g_free (job);
}

static void
run_job (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  GError *error = NULL;
  RubixSolution *solution = rubix_method_solve (
      job->method, &(RubixRequest){ job->state, .cancellable = cancellable }, &error);

  if (solution != NULL)
    g_task_return_pointer (task, solution, (GDestroyNotify) rubix_solution_free);
  else
    g_task_return_error (task, error);
}

static void
solved_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  RubixSolution *solution = g_task_propagate_pointer (G_TASK (result), &error);
  RubixGame *self = user_data;

  /* The game may be gone by now, but then it has cancelled. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  g_clear_object (&self->search);
  if (solution != NULL) {
    push_solution (self, RUBIX_ENTRY_SOLVE, solution);
  } else {
    g_signal_emit_by_name (self, "changed");
    g_signal_emit_by_name (self, "message", error->message);
  }
}

gboolean
rubix_game_solve (RubixGame *self, const char *method, GError **error)
{
  const RubixMethod *found;
  g_autoptr (GTask) task = NULL;
  Job *job;

  if (g_strcmp0 (method, RUBIX_REWIND) == 0 || (method == NULL && !rubix_game_has_solver (self)))
    return rubix_game_rewind (self, error);
  found = rubix_method_find (rubix_game_get_puzzle (self),
                             method != NULL ? method : RUBIX_DEFAULT_METHOD, error);
  if (found == NULL || !check_unsolved (self, error))
    return FALSE;

  rubix_game_stop_playback (self);
  rubix_game_cancel_search (self);
  self->search = g_cancellable_new ();
  task = g_task_new (NULL, self->search, solved_cb, self);
  job = g_new (Job, 1);
  *job = (Job){ found, rubix_state_copy (rubix_game_get_state (self)) };
  g_task_set_task_data (task, job, job_free);
  g_task_run_in_thread (task, run_job);
  g_signal_emit_by_name (self, "changed");
  return TRUE;
}
