#include "solve/method.h"

RubixSolution *
rubix_method_solve (const RubixMethod *self, const RubixRequest *request, GError **error)
{
  g_autoptr (RubixSolution) solution = rubix_solution_new ();

  g_return_val_if_fail (self->applies_to (rubix_state_get_puzzle (request->state)), NULL);

  if (!self->check (request->state, error) || !self->solve (request, solution, error) ||
      !rubix_solution_verify (solution, request->state, error))
    return NULL;
  return g_steal_pointer (&solution);
}
