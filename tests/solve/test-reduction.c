#include "solve/reduction/reduction.h"
#include "solve/solve.h"
#include "support.h"

/* Returns the length, having made sure that each move turns an outer block. */
static guint
assert_solves (const RubixState *state)
{
  g_autoptr (RubixSolution) solution =
      rubix_method_solve (&rubix_reduction_method, &(RubixRequest){ state }, NULL);
  const RubixAlgorithm *moves;

  g_assert_nonnull (solution);
  moves = rubix_solution_get_moves (solution);
  for (guint i = 0; i < rubix_algorithm_get_length (moves); i++)
    g_assert_true ((rubix_algorithm_get_move (moves, i).first == 0) !=
                   (rubix_algorithm_get_move (moves, i).last == 3));
  return rubix_algorithm_get_length (moves);
}

static void
test_random_states (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("4");
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  guint total = 0;

  for (guint i = 0; i < 16; i++) {
    g_autoptr (RubixState) state = test_random_state (puzzle, random);

    total += assert_solves (state);
  }
  g_assert_cmpfloat (total / 16.0, <=, 46);
}

static void
test_special_states (void)
{
  static const struct {
    const char *moves;
    guint most;
  } rows[] = {
    { "x y'", 0 },
    { "Rw", 1 },
    { "z 2U", 2 },
    { "Rw U Fw R", 4 },
    { "R U F", 3 },
    { "2R2 U2 2R2 Uw2 2R2 Uw2", 30 },
    { "2R2 B2 U2 2L U2 2R' U2 2R U2 F2 2R F2 2L' B2 2R2", 46 },
  };
  g_autoptr (RubixPuzzle) puzzle = test_open ("4");

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (RubixState) state = test_apply (puzzle, rows[i].moves);

    g_assert_cmpuint (assert_solves (state), <=, rows[i].most);
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/reduction/random-states", test_random_states);
  test_add ("/reduction/special-states", test_special_states);
  return g_test_run ();
}
