#include "solve/method.h"

#include <glib/gi18n.h>

#include "engine/error.h"
#include "solve/goal.h"

gboolean
rubix_refuse_arrangement (RubixError code, GError **error)
{
  switch (code) {
  case RUBIX_ERROR_TWIST:
    return rubix_refuse (error, code, _ ("A corner is twisted, which no turns can do"));
  case RUBIX_ERROR_FLIP:
    return rubix_refuse (error, code, _ ("An edge is flipped, which no turns can do"));
  case RUBIX_ERROR_PARITY:
    return rubix_refuse (error, code, _ ("Two pieces are swapped, which no turns can do"));
  default:
    return rubix_refuse (error, code, _ ("No turns can arrange the pieces like this"));
  }
}

gboolean
rubix_refuse_length (guint max_length, GError **error)
{
  return rubix_refuse (error, RUBIX_ERROR_LIMIT,
                       ngettext ("It is proven that no solution has at most %u move",
                                 "It is proven that no solution has at most %u moves", max_length),
                       max_length);
}

RubixSolution *
rubix_method_solve (const RubixMethod *self, const RubixRequest *request, GError **error)
{
  g_autoptr (RubixSolution) solution = NULL;

  g_return_val_if_fail (self->applies_to (rubix_state_get_puzzle (request->state)), NULL);

  if (request->goal != NULL)
    return rubix_method_reach_goal (self, request, error);
  solution = rubix_solution_new ();
  if (!self->check (request->state, error) || !self->solve (request, solution, error) ||
      !rubix_solution_verify (solution, request->state, error))
    return NULL;
  if (request->bounded && rubix_solution_is_optimal (solution) &&
      rubix_algorithm_get_length (rubix_solution_get_moves (solution)) > request->max_length) {
    rubix_refuse_length (request->max_length, error);
    return NULL;
  }
  return g_steal_pointer (&solution);
}
