/* The two-phase search as a method: from colors to cubies, and from its turns to steps. */

#include "solve/two-phase/two-phase.h"

#include <glib/gi18n.h>

#include "solve/two-phase/search.h"

static gboolean
applies_to (const RubixPuzzle *puzzle)
{
  return rubix_cuboid_has_size (puzzle, 3, 3, 3);
}

static RubixAlgorithm *
to_moves (const RubixPuzzle *puzzle, const RubixTwoPhaseResult *result, guint from, guint to)
{
  RubixAlgorithm *moves = rubix_algorithm_new ();

  for (guint i = from; i < to; i++) {
    const RubixCuboidFace face =
        rubix_grip_get_face (result->grip, (RubixCuboidFace) (result->turns[i] / 3));

    rubix_algorithm_append (moves, rubix_cuboid_face_turn (puzzle, face, result->turns[i] % 3 + 1));
  }
  return moves;
}

/* The phases solved a related cube, and mean nothing on this one. */
static void
add_whole (RubixSolution *solution, const RubixPuzzle *puzzle, const RubixTwoPhaseResult *result)
{
  g_autoptr (RubixAlgorithm) moves = to_moves (puzzle, result, 0, result->length);

  if (result->inverse)
    rubix_algorithm_invert (moves);
  rubix_solution_add_step (solution, "search", _ ("Solve in one go"),
                           _ ("A computer search found these moves. They work only as a whole, so "
                              "the cube looks scrambled until the last few."),
                           moves);
}

static void
add_phases (RubixSolution *solution, const RubixPuzzle *puzzle, const RubixTwoPhaseResult *result)
{
  const char *top =
      rubix_puzzle_get_face (puzzle, rubix_grip_get_face (result->grip, RUBIX_CUBOID_U))->name;
  const char *bottom =
      rubix_puzzle_get_face (puzzle, rubix_grip_get_face (result->grip, RUBIX_CUBOID_D))->name;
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
solve (const RubixRequest *request, RubixSolution *solution, GError **error)
{
  const RubixState *state = request->state;
  GCancellable *cancellable = request->cancellable;
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);
  RubixTwoPhaseResult result;
  RubixCubies grips[RUBIX_N_GRIPS];

  for (guint grip = 0; grip < RUBIX_N_GRIPS; grip++)
    grips[grip] = rubix_cubies_read (state, grip);
  if (!rubix_two_phase_search (rubix_two_phase_tables_get (puzzle), grips, &result, cancellable))
    return !g_cancellable_set_error_if_cancelled (cancellable, error);

  if (result.inverse || result.n_premoves > 0)
    add_whole (solution, puzzle, &result);
  else
    add_phases (solution, puzzle, &result);
  rubix_solution_set_optimal (solution, result.optimal);
  return TRUE;
}

const RubixMethod rubix_two_phase_method = {
  .applies_to = applies_to,
  .check = rubix_cubies_check,
  .solve = solve,
};

RubixAlgorithm *
rubix_two_phase_solve_repeatably (const RubixState *state, GCancellable *cancellable,
                                  GError **error)
{
  g_autoptr (RubixSolution) solution = rubix_method_solve (
      &rubix_two_phase_method, &(RubixRequest){ state, .cancellable = cancellable }, error);

  return solution != NULL ? rubix_algorithm_copy (rubix_solution_get_moves (solution)) : NULL;
}
