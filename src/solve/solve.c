#include "solve/solve.h"

#include "solve/goal.h"

RubixSolution *
rubix_method_solve (const RubixMethod *self, const RubixRequest *request, GError **error)
{
  g_autoptr (RubixSolution) solution = NULL;

  g_return_val_if_fail (self->applies_to (rubix_state_get_puzzle (request->state)), NULL);

  if (request->goal == NULL)
    return rubix_method_run (self, request, error);
  solution = rubix_method_reach_goal (self, request, error);
  return solution != NULL && rubix_solution_check_bound (solution, request, error)
             ? g_steal_pointer (&solution)
             : NULL;
}
