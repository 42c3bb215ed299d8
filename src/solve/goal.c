/* Solving the state, and then undoing the goal's solution, always reaches the goal. That detour
 * shows where each piece has to go. A new puzzle that is mixed by its inverse needs the same, so a
 * solution of that one is a direct way, unless it has mistaken some look-alikes for each other. */

#include "solve/goal.h"

#include <glib/gi18n.h>

#include "engine/error.h"
#include "solve/registry.h"

/* Appends rotations that take @state to @other, and returns whether there are any. No solid needs
 * more than @depth of them. */
static gboolean
find_rotations (RubixState *state, const RubixState *other, guint depth, RubixAlgorithm *rotations)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);
  gboolean found = rubix_state_equal (state, other);

  for (guint8 i = 0; depth > 0 && !found && i < rubix_puzzle_count_axes (puzzle); i++) {
    const RubixAxis *axis = rubix_puzzle_get_axis (puzzle, i);
    const RubixMove whole = { i, 0, (guint8) (axis->n_layers - 1) };

    for (guint amount = axis->step; !found && amount < axis->order; amount += axis->step) {
      const RubixMove move = rubix_puzzle_with_amount (puzzle, whole, amount);

      rubix_state_turn (state, move);
      found = find_rotations (state, other, depth - 1, rotations);
      rubix_state_turn (state, rubix_move_invert (move));
      if (found)
        rubix_algorithm_append (rotations, rubix_move_invert (move));
    }
  }
  return found;
}

/* The rotations that take @state, after @moves, to @goal. NULL if there are none. */
static RubixAlgorithm *
find_regrip (const RubixState *state, const RubixAlgorithm *moves, const RubixState *goal)
{
  g_autoptr (RubixState) outcome = rubix_state_copy (state);
  g_autoptr (RubixAlgorithm) rotations = rubix_algorithm_new ();

  rubix_algorithm_apply (moves, outcome);
  for (guint depth = 0; depth <= 3; depth++)
    if (find_rotations (outcome, goal, depth, rotations)) {
      rubix_algorithm_invert (rotations);
      return g_steal_pointer (&rotations);
    }
  return NULL;
}

static RubixAlgorithm *
solve_quickly (const RubixMethod *method, const RubixRequest *request, const RubixState *state,
               GError **error)
{
  RubixRequest plain = *request;
  g_autoptr (RubixSolution) solution = NULL;

  plain.state = state;
  plain.goal = NULL;
  plain.bounded = FALSE;
  plain.time_ms = 0;
  solution = rubix_method_solve (method, &plain, error);
  return solution != NULL ? rubix_algorithm_copy (rubix_solution_get_moves (solution)) : NULL;
}

static RubixAlgorithm *
find_detour (const RubixRequest *request, GError **error)
{
  const RubixMethod *fast =
      rubix_method_find (rubix_state_get_puzzle (request->state), RUBIX_DEFAULT_METHOD, error);
  g_autoptr (RubixAlgorithm) there = solve_quickly (fast, request, request->state, error);
  g_autoptr (RubixAlgorithm) back =
      there != NULL ? solve_quickly (fast, request, request->goal, error) : NULL;
  g_autoptr (RubixState) middle = rubix_state_copy (request->goal);
  g_autoptr (RubixAlgorithm) regrip = NULL;

  if (there != NULL && back == NULL)
    g_prefix_error (error, _ ("In the goal: "));
  if (back == NULL)
    return NULL;
  rubix_algorithm_apply (back, middle);
  regrip = find_regrip (request->state, there, middle);
  if (regrip == NULL) {
    rubix_refuse (error, RUBIX_ERROR_UNREACHABLE, _ ("The goal has another color scheme"));
    return NULL;
  }
  rubix_algorithm_invert (back);
  rubix_algorithm_extend (there, regrip);
  rubix_algorithm_extend (there, back);
  return g_steal_pointer (&there);
}

static RubixSolution *
make_solution (const RubixAlgorithm *moves, gboolean optimal)
{
  RubixSolution *solution = rubix_solution_new ();

  rubix_solution_add_step (solution, "goal", _ ("Reach the goal"),
                           _ ("These moves take each piece to where the goal has it."), moves);
  rubix_solution_set_optimal (solution, optimal);
  return solution;
}

RubixSolution *
rubix_method_reach_goal (const RubixMethod *method, const RubixRequest *request, GError **error)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (request->state);
  g_autoptr (RubixAlgorithm) detour = find_detour (request, error);
  g_autoptr (RubixState) stand_in = rubix_state_new_solved (puzzle);
  g_autoptr (RubixSolution) direct = NULL;
  g_autoptr (RubixAlgorithm) shortened = NULL;
  g_autoptr (RubixAlgorithm) regrip = NULL;
  RubixRequest plain = *request;

  if (detour == NULL)
    return NULL;
  rubix_algorithm_seek (detour, stand_in, rubix_algorithm_get_length (detour), 0);
  plain.state = stand_in;
  plain.goal = NULL;
  direct = rubix_method_solve (method, &plain, error);
  if (direct == NULL)
    return NULL;
  regrip = find_regrip (request->state, rubix_solution_get_moves (direct), request->goal);
  if (regrip != NULL)
    return make_solution (rubix_solution_get_moves (direct), rubix_solution_is_optimal (direct));
  shortened = rubix_algorithm_simplify (detour, puzzle);
  return make_solution (shortened, FALSE);
}
