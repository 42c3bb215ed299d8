/* The two-phase search as a method: from colors to cubies, and from its turns to steps. */

#include "solve/two-phase/two-phase.h"

#include <glib/gi18n.h>

#include "solve/two-phase/search.h"

static gboolean
applies_to (const RubixPuzzle *puzzle)
{
  return rubix_cuboid_has_size (puzzle, 3, 3, 3);
}

static gboolean
check (const RubixState *state, GError **error)
{
  RubixCubies cubies;

  return rubix_cubies_read (&cubies, state, 0, error);
}

static RubixAlgorithm *
to_moves (const RubixPuzzle *puzzle, const RubixTwoPhaseResult *result, guint from, guint to)
{
  RubixAlgorithm *moves = rubix_algorithm_new ();

  for (guint i = from; i < to; i++) {
    const RubixCuboidFace face =
        rubix_cubies_regrip ((RubixCuboidFace) (result->turns[i] / 3), result->grip);

    rubix_algorithm_append (moves, rubix_cuboid_face_turn (puzzle, face, result->turns[i] % 3 + 1));
  }
  return moves;
}

/* Played backward, the phases of a solution to the inverse mean nothing on the cube itself. */
static void
add_inverse (RubixSolution *solution, const RubixPuzzle *puzzle, const RubixTwoPhaseResult *result)
{
  g_autoptr (RubixAlgorithm) moves = to_moves (puzzle, result, 0, result->length);

  rubix_algorithm_invert (moves);
  rubix_solution_add_step (solution, "inverse", _ ("Solve in one go"),
                           _ ("The search solved the inverse of this state, which was quicker. "
                              "These are its moves, played backward."),
                           moves);
}

static void
add_phases (RubixSolution *solution, const RubixPuzzle *puzzle, const RubixTwoPhaseResult *result)
{
  const char *top =
      rubix_puzzle_get_face (puzzle, rubix_cubies_regrip (RUBIX_CUBOID_U, result->grip))->name;
  const char *bottom =
      rubix_puzzle_get_face (puzzle, rubix_cubies_regrip (RUBIX_CUBOID_D, result->grip))->name;
  g_autoptr (RubixAlgorithm) first = to_moves (puzzle, result, 0, result->phase1_length);
  g_autoptr (RubixAlgorithm) second =
      to_moves (puzzle, result, result->phase1_length, result->length);
  g_autofree char *first_goal = g_strdup_printf (
      _ ("Orient every piece, so that the faces %s and %s show only their own two colors."), top,
      bottom);
  g_autofree char *second_goal =
      g_strdup_printf (_ ("Put every piece in its place. Turns of %s and %s, and half turns of the "
                          "other faces, keep the pieces oriented."),
                       top, bottom);

  rubix_solution_add_step (solution, "phase1", _ ("Orient the pieces"), first_goal, first);
  rubix_solution_add_step (solution, "phase2", _ ("Place the pieces"), second_goal, second);
}

static gboolean
solve (const RubixState *state, RubixSolution *solution, GCancellable *cancellable, GError **error)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);
  RubixTwoPhaseResult result;
  RubixCubies grips[3];

  for (guint grip = 0; grip < 3; grip++)
    if (!rubix_cubies_read (&grips[grip], state, grip, error))
      return FALSE;
  if (!rubix_two_phase_search (rubix_two_phase_tables_get (puzzle), grips, &result, cancellable))
    return !g_cancellable_set_error_if_cancelled (cancellable, error);

  if (result.inverse)
    add_inverse (solution, puzzle, &result);
  else
    add_phases (solution, puzzle, &result);
  rubix_solution_set_optimal (solution, result.optimal);
  return TRUE;
}

const RubixMethod rubix_two_phase_method = {
  .name = RUBIX_DEFAULT_METHOD,
  .applies_to = applies_to,
  .check = check,
  .solve = solve,
};
