#include "solve/rewind.h"

#include <glib/gi18n.h>

RubixSolution *
rubix_rewind (const RubixState *state, const RubixAlgorithm *moves, GError **error)
{
  g_autoptr (RubixSolution) solution = rubix_solution_new ();
  g_autoptr (RubixAlgorithm) back =
      rubix_algorithm_simplify (moves, rubix_state_get_puzzle (state));

  rubix_algorithm_invert (back);

  if (!rubix_state_is_solved (state))
    rubix_solution_add_step (solution, RUBIX_REWIND, _ ("Rewind"),
                             _ ("Undo the moves that were made, from last to first."), back);
  return rubix_solution_verify (solution, state, error) ? g_steal_pointer (&solution) : NULL;
}
