/* A case's scramble is a solver's solution played backward, and then a few random turns, which the
 * solver has allowed for. So one state has many scrambles. A short one would give the case away,
 * and on a cube with no fixed centers one may put another color at the bottom: those are drawn
 * again. */

#include "solve/general/general.h"
#include "solve/lessons/library/set-index.h"
#include "solve/reduction/reduction.h"
#include "solve/scramble/scramble.h"
#include "solve/table/table.h"
#include "solve/two-phase/two-phase.h"

static const guint shortest_by_layers[] = { [2] = 11, [3] = 15, [4] = 22, [5] = 22 };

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

/* An inner block turns as the outer block that ends with it, less the one that ends before it. */
static RubixAlgorithm *
spell_in_outer_blocks (const RubixAlgorithm *moves, const RubixPuzzle *puzzle)
{
  const guint8 end = (guint8) (rubix_puzzle_count_most_layers (puzzle) - 1);
  RubixAlgorithm *outer = rubix_algorithm_new ();

  for (guint i = 0; i < rubix_algorithm_get_length (moves); i++) {
    RubixMove wide = rubix_algorithm_get_move (moves, i);
    RubixMove narrow = rubix_puzzle_with_amount (puzzle, wide, -wide.amount);
    const gboolean is_inner = wide.first > 0 && wide.last < end;

    if (is_inner && wide.first <= end - wide.last) {
      narrow.last = (guint8) (wide.first - 1);
      narrow.first = wide.first = 0;
    } else if (is_inner) {
      narrow.first = (guint8) (wide.last + 1);
      narrow.last = wide.last = end;
    }
    rubix_algorithm_append (outer, wide);
    if (is_inner)
      rubix_algorithm_append (outer, narrow);
  }
  return outer;
}

static gboolean
is_fit (const RubixSetIndex *index, const RubixAlgorithm *scramble)
{
  const RubixPuzzle *puzzle = index->facelets->puzzle;
  const guint shortest = shortest_by_layers[rubix_puzzle_count_most_layers (puzzle)];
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

  /* The random turns grow slowly in number, until the solver does not just take them back. */
  for (guint attempt = 1;; attempt++) {
    g_autoptr (RubixAlgorithm) moves =
        rubix_scramble_new (puzzle, 1 + g_bit_storage (attempt), random);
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
      return spell_in_outer_blocks (scramble, puzzle);
  }
}
