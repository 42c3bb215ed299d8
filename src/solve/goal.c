/* Solving the state, and then undoing the goal's solution, always reaches the goal. That detour
 * shows where each piece has to go. A solved puzzle that is mixed by the detour's inverse, the
 * relative state, needs the same moves, so the method is given that to solve.
 *
 * The two problems are not equivalent if pieces look alike, since the detour has chosen which goes
 * where, or if the puzzle can be solved into its mirror image. What is proven of the relative state
 * then says nothing about the goal, and its solution may even miss. So a method that gives proofs
 * searches for such goals directly. */

#include "solve/goal.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "solve/registry.h"
#include "theory/grips.h"
#include "theory/orbits.h"

static gboolean
has_equivalent_relative (const RubixPuzzle *puzzle)
{
  g_autoptr (RubixOrbits) orbits = rubix_orbits_get (puzzle);

  return !rubix_orbits_have_look_alikes (orbits) && rubix_orbits_have_handed_piece (orbits);
}

/* With a @scheme, it ends in that one if the puzzle has a choice. */
static RubixAlgorithm *
solve_quickly (const RubixRequest *request, const RubixState *state, const RubixScheme *scheme,
               GError **error)
{
  const RubixMethod *fast =
      rubix_method_find (rubix_state_get_puzzle (state), RUBIX_DEFAULT_METHOD, NULL);
  RubixRequest plain = *request;
  g_autoptr (RubixSolution) solution = NULL;

  plain.state = state;
  plain.goal = NULL;
  plain.scheme = scheme;
  plain.bounded = FALSE;
  plain.time_ms = 0;
  solution = rubix_method_run (fast, &plain, error);
  return solution != NULL ? rubix_algorithm_copy (rubix_solution_get_moves (solution)) : NULL;
}

static RubixScheme
read_scheme (const RubixState *solved)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (solved);
  RubixScheme scheme = { { 0 } };

  for (guint face = 0; face < rubix_puzzle_count_faces (puzzle); face++) {
    const guint sticker = rubix_puzzle_get_face (puzzle, face)->first_sticker;

    scheme.faces[rubix_state_get_color (solved, sticker)] = (guint8) face;
  }
  return scheme;
}

static RubixAlgorithm *
find_detour (const RubixRequest *request, GError **error)
{
  g_autoptr (RubixAlgorithm) back = solve_quickly (request, request->goal, NULL, error);
  g_autoptr (RubixState) middle = rubix_state_copy (request->goal);
  g_autoptr (RubixAlgorithm) there = NULL;
  g_autoptr (RubixAlgorithm) regrip = NULL;
  RubixScheme scheme;

  if (back == NULL)
    return NULL;
  rubix_algorithm_apply (back, middle);
  scheme = read_scheme (middle);
  there = solve_quickly (request, request->state, &scheme, error);
  if (there == NULL)
    return NULL;
  regrip = rubix_grips_find (request->state, there, middle);
  if (regrip == NULL) {
    rubix_refuse_scheme (error);
    return NULL;
  }
  rubix_algorithm_invert (back);
  rubix_algorithm_extend (there, regrip);
  rubix_algorithm_extend (there, back);
  return rubix_algorithm_simplify (there, rubix_state_get_puzzle (middle));
}

static gboolean
arrives (const RubixRequest *request, const RubixAlgorithm *moves)
{
  g_autoptr (RubixAlgorithm) regrip = rubix_grips_find (request->state, moves, request->goal);

  return regrip != NULL;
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

static RubixSolution *
reach_by_relative (const RubixMethod *method, const RubixRequest *request, GError **error)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (request->state);
  const gboolean equivalent = has_equivalent_relative (puzzle);
  g_autoptr (RubixAlgorithm) detour = find_detour (request, error);
  g_autoptr (RubixState) relative = rubix_state_new_solved (puzzle);
  g_autoptr (RubixSolution) direct = NULL;
  RubixRequest plain = *request;

  if (detour == NULL)
    return NULL;
  rubix_algorithm_seek (detour, relative, rubix_algorithm_get_length (detour), 0);
  plain.state = relative;
  plain.goal = NULL;
  if (!equivalent)
    plain.max_length = G_MAXUINT;
  direct = rubix_method_run (method, &plain, error);
  if (direct == NULL)
    return NULL;
  if (!arrives (request, rubix_solution_get_moves (direct)))
    return make_solution (detour, FALSE);
  return make_solution (rubix_solution_get_moves (direct),
                        equivalent && rubix_solution_is_optimal (direct));
}

static RubixSolution *
reach_directly (const RubixMethod *method, const RubixRequest *request, GError **error)
{
  g_autoptr (RubixAlgorithm) moves = method->reach (request, error);

  if (moves == NULL)
    return NULL;
  if (arrives (request, moves))
    return make_solution (moves, TRUE);
  rubix_refuse (error, RUBIX_ERROR_INTERNAL, _ ("The search ended without a solution"));
  return NULL;
}

RubixSolution *
rubix_method_reach_goal (const RubixMethod *method, const RubixRequest *request, GError **error)
{
  g_autoptr (RubixAlgorithm) shortcut = NULL;

  if (!rubix_state_check_solvable (request->state, error))
    return NULL;
  if (!rubix_state_check_solvable (request->goal, error)) {
    g_prefix_error (error, _ ("In the goal: "));
    return NULL;
  }
  if (method->reach != NULL && !has_equivalent_relative (rubix_state_get_puzzle (request->state)))
    return reach_directly (method, request, error);
  shortcut = method->find_shortcut != NULL ? method->find_shortcut (request) : NULL;
  if (shortcut != NULL && arrives (request, shortcut))
    return make_solution (shortcut, FALSE);
  return reach_by_relative (method, request, error);
}
