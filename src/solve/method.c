#include "solve/method.h"

#include <glib/gi18n.h>

#include "base/error.h"

gboolean
rubix_refuse_length (guint max_length, GError **error)
{
  return rubix_refuse (error, RUBIX_ERROR_LIMIT,
                       ngettext ("It is proven that no solution has at most %u move",
                                 "It is proven that no solution has at most %u moves", max_length),
                       max_length);
}

gboolean
rubix_refuse_scheme (GError **error)
{
  return rubix_refuse (error, RUBIX_ERROR_UNREACHABLE, _ ("The goal has another color scheme"));
}

static gboolean
exceeds_bound (const RubixSolution *solution, const RubixRequest *request)
{
  return request->bounded && rubix_algorithm_count_turns (rubix_solution_get_moves (solution),
                                                          rubix_state_get_puzzle (request->state),
                                                          G_MAXUINT) > request->max_length;
}

gboolean
rubix_solution_check_bound (const RubixSolution *solution, const RubixRequest *request,
                            GError **error)
{
  return !rubix_solution_is_optimal (solution) || !exceeds_bound (solution, request) ||
         rubix_refuse_length (request->max_length, error);
}

/* A solution in a few moves that ends as @known does, or NULL. */
static RubixSolution *
find_shorter (const RubixMethod *self, const RubixRequest *request, const RubixSolution *known)
{
  g_autoptr (RubixState) solved = rubix_state_copy (request->state);
  g_autoptr (RubixAlgorithm) moves = NULL;
  RubixSolution *solution;

  rubix_algorithm_apply (rubix_solution_get_moves (known), solved);
  moves = self->find_shortcut (
      &(RubixRequest){ request->state, solved, .cancellable = request->cancellable });
  if (moves == NULL || rubix_algorithm_get_length (moves) >=
                           rubix_algorithm_get_length (rubix_solution_get_moves (known)))
    return NULL;
  solution = rubix_solution_new ();
  rubix_solution_add_step (solution, "search", _ ("Solve in one go"),
                           _ ("The puzzle is only a few moves from solved."), moves);
  return solution;
}

RubixSolution *
rubix_method_run (const RubixMethod *self, const RubixRequest *request, GError **error)
{
  g_autoptr (RubixSolution) solution = rubix_solution_new ();
  g_autoptr (RubixSolution) shorter = NULL;
  const RubixSolution *best;

  if (!rubix_state_check_solvable (request->state, error) ||
      !self->solve (request, solution, error))
    return NULL;
  if (self->find_shortcut != NULL && exceeds_bound (solution, request))
    shorter = find_shorter (self, request, solution);
  best = shorter != NULL ? shorter : solution;
  if (!rubix_solution_verify (best, request->state, error) ||
      !rubix_solution_check_bound (best, request, error))
    return NULL;
  return shorter != NULL ? g_steal_pointer (&shorter) : g_steal_pointer (&solution);
}
