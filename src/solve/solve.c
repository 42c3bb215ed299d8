#include "solve/solve.h"

#include <glib/gi18n.h>

#include "solve/reach.h"

/* @request, with what is left of its time since @start. Zero would mean that it has none. */
static RubixRequest
deduct_time (const RubixRequest *request, gint64 start)
{
  const gint64 spent_ms = (g_get_monotonic_time () - start) / G_TIME_SPAN_MILLISECOND;
  RubixRequest rest = *request;

  if (request->time_ms > 0)
    rest.time_ms = (guint) MAX (request->time_ms - spent_ms, 1);
  return rest;
}

static RubixSolution *
solve (const RubixMethod *self, const RubixRequest *request, GError **error)
{
  const gint64 start = g_get_monotonic_time ();
  g_autoptr (RubixAlgorithm) shortcut = rubix_shortcut_find (request, self->shortcut);
  const RubixRequest rest = deduct_time (request, start);
  g_autoptr (RubixSolution) solution = NULL;

  if (shortcut == NULL)
    return rubix_method_run (self, &rest, error);
  solution = rubix_solution_new ();
  rubix_solution_add_step (solution, "search", _ ("Solve in one go"),
                           _ ("The puzzle is only a few moves from solved."), shortcut);
  return rubix_solution_verify (solution, request->state, error) ? g_steal_pointer (&solution)
                                                                 : NULL;
}

RubixSolution *
rubix_method_solve (const RubixMethod *self, const RubixRequest *request, GError **error)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (request->state);
  g_autoptr (RubixSolution) solution = NULL;

  g_return_val_if_fail (self->applies_to (puzzle), NULL);

  solution = request->goal != NULL ? rubix_method_reach_goal (self, request, error)
                                   : solve (self, request, error);
  if (solution == NULL || !rubix_solution_check_bound (solution, request, error))
    return NULL;
  /* A lesson's steps stay whole, as they are taught. */
  return self->shortcut != RUBIX_SHORTCUT_NONE || request->goal != NULL
             ? rubix_solution_merge_moves (solution, puzzle)
             : g_steal_pointer (&solution);
}
