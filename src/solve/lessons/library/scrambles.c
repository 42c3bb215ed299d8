/* A case's scramble is a solver's solution of one of its states, played backward. A short one
 * would give the case away, and on a cube with no fixed centers one may put another color at the
 * bottom. Then a few random turns become the scramble's end, and the solver starts from there. */

#include "solve/general/general.h"
#include "solve/lessons/library/set-index.h"
#include "solve/reduction/reduction.h"
#include "solve/scramble/scramble.h"
#include "solve/table/table.h"
#include "solve/two-phase/two-phase.h"

#define DETOUR_LENGTH 4

static RubixAlgorithm *
solve_repeatably (const RubixState *state, const RubixRequest *request, GError **error)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);
  g_autoptr (RubixSolution) solution = NULL;

  switch (rubix_puzzle_count_most_layers (puzzle)) {
  case 2:
    return rubix_distance_table_solve (rubix_table_get_for_puzzle (puzzle), state, request, error);
  case 3:
    return rubix_two_phase_solve_repeatably (state, request->cancellable, error);
  case 4:
    return rubix_reduction_solve_repeatably (state, request, error);
  default:
    solution = rubix_method_run (
        &rubix_general_method,
        &(RubixRequest){ state, .threads = 1, .cancellable = request->cancellable }, error);
    return solution != NULL ? rubix_algorithm_copy (rubix_solution_get_moves (solution)) : NULL;
  }
}

static gboolean
is_fit (const RubixSetIndex *index, const RubixAlgorithm *scramble)
{
  const RubixPuzzle *puzzle = index->facelets->puzzle;
  const guint shortest = rubix_puzzle_count_most_layers (puzzle) == 2 ? 11 : 15;
  const RubixScheme scheme = rubix_scheme_get_usual ();
  g_autoptr (RubixState) state = rubix_state_new_solved (puzzle);

  rubix_algorithm_apply (scramble, state);
  return rubix_algorithm_get_length (scramble) >= shortest &&
         rubix_mask_matches (&index->looks[0].kept, index->facelets, state, &scheme);
}

RubixAlgorithm *
rubix_case_set_make_scramble (const RubixCaseSet *self, const RubixCase *row, GRand *random,
                              const RubixRequest *request, GError **error)
{
  const RubixSetIndex *index = rubix_case_set_get_index (self);
  const RubixPuzzle *puzzle = index->facelets->puzzle;
  g_autoptr (RubixState) state = rubix_case_set_make_state (self, row, RUBIX_CUBOID_D, random);

  for (guint attempt = 0;; attempt++) {
    g_autoptr (RubixAlgorithm) moves =
        rubix_scramble_new (puzzle, attempt > 0 ? DETOUR_LENGTH + attempt / 16 : 0, random);
    g_autoptr (RubixState) start = rubix_state_copy (state);
    g_autoptr (RubixAlgorithm) solution = NULL;
    g_autoptr (RubixAlgorithm) scramble = NULL;

    rubix_algorithm_apply (moves, start);
    solution = solve_repeatably (start, request, error);
    if (solution == NULL)
      return NULL;
    rubix_algorithm_extend (moves, solution);
    rubix_algorithm_invert (moves);
    scramble = rubix_algorithm_simplify (moves, puzzle);
    if (is_fit (index, scramble))
      return g_steal_pointer (&scramble);
  }
}
