#include "solve/method.h"

#include <glib/gi18n.h>

#include "engine/error.h"
#include "engine/text.h"
#include "solve/rewind.h"
#include "solve/two-phase/two-phase.h"

static const RubixMethod *const registry[] = { &rubix_two_phase_method };

GStrv
rubix_method_list (const RubixPuzzle *puzzle)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (guint i = 0; i < G_N_ELEMENTS (registry); i++)
    if (registry[i]->applies_to (puzzle))
      g_strv_builder_add (names, registry[i]->name);
  return g_strv_builder_end (names);
}

static void
refuse_method (const RubixPuzzle *puzzle, const char *name, GError **error)
{
  g_auto (GStrv) names = rubix_method_list (puzzle);
  g_autofree char *joined = g_strjoinv (", ", names);
  g_autofree char *choices = g_strjoin (", ", joined, RUBIX_REWIND, NULL);
  g_autofree char *quoted = rubix_text_excerpt (name, -1);

  if (names[0] == NULL)
    rubix_refuse (error, RUBIX_ERROR_METHOD, _ ("No method solves a %s from its colors"),
                  rubix_puzzle_get_name (puzzle));
  else
    rubix_refuse (error, RUBIX_ERROR_METHOD,
                  _ ("There is no method “%s” for a %s; the choices are: %s"), quoted,
                  rubix_puzzle_get_name (puzzle), choices);
}

const RubixMethod *
rubix_method_find (const RubixPuzzle *puzzle, const char *name, GError **error)
{
  for (guint i = 0; i < G_N_ELEMENTS (registry); i++)
    if (g_str_equal (registry[i]->name, name) && registry[i]->applies_to (puzzle))
      return registry[i];
  refuse_method (puzzle, name, error);
  return NULL;
}

RubixSolution *
rubix_method_solve (const RubixMethod *self, const RubixState *state, GCancellable *cancellable,
                    GError **error)
{
  g_autoptr (RubixSolution) solution = rubix_solution_new (self->name);

  g_return_val_if_fail (self->applies_to (rubix_state_get_puzzle (state)), NULL);

  if (!self->check (state, error) || !self->solve (state, solution, cancellable, error) ||
      !rubix_solution_verify (solution, state, error))
    return NULL;
  return g_steal_pointer (&solution);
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
  RubixSolution *solution = rubix_method_solve (job->method, job->state, cancellable, &error);

  if (solution != NULL)
    g_task_return_pointer (task, solution, (GDestroyNotify) rubix_solution_free);
  else
    g_task_return_error (task, error);
}

void
rubix_method_solve_async (const RubixMethod *self, const RubixState *state,
                          GCancellable *cancellable, GAsyncReadyCallback callback,
                          gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  Job *job = g_new (Job, 1);

  *job = (Job){ self, rubix_state_copy (state) };
  g_task_set_task_data (task, job, job_free);
  g_task_run_in_thread (task, run_job);
}

RubixSolution *
rubix_method_solve_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
