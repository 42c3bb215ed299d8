#include "solve/rewind.h"
#include "solve/scramble/scramble.h"
#include "support.h"

static void
law_scrambles (const RubixPuzzle *puzzle, GRand *random)
{
  const guint layers = rubix_puzzle_count_most_layers (puzzle);
  g_autoptr (RubixAlgorithm) scramble =
      rubix_scramble_new (puzzle, rubix_scramble_get_usual_length (puzzle), random);
  g_autoptr (RubixState) state = rubix_state_new_solved (puzzle);
  g_autoptr (RubixSolution) back = NULL;

  rubix_algorithm_apply (scramble, state);
  g_assert_cmpuint (rubix_algorithm_count_turns (scramble, puzzle, G_MAXUINT), ==,
                    layers == 1   ? 0
                    : layers <= 4 ? 25
                                  : 20 * (layers - 2));
  g_assert_cmpint (rubix_state_is_solved (state), ==, layers == 1);

  back = rubix_rewind (state, scramble, NULL);
  rubix_algorithm_apply (rubix_solution_get_moves (back), state);
  test_assert_state (state, "");
}

static void
test_nothing_cancels (void)
{
  static const char *const names[] = { "2", "3", "3x2x3", "1x3x3" };
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autoptr (RubixPuzzle) puzzle = test_open (names[i]);
    g_autoptr (RubixAlgorithm) scramble = rubix_scramble_new (puzzle, 2000, random);
    g_autoptr (RubixAlgorithm) simple = rubix_algorithm_simplify (scramble, puzzle);

    g_assert_cmpuint (rubix_algorithm_get_length (simple), ==, 2000);
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add_law ("/scramble/length-and-rewind", law_scrambles);
  g_test_add_func ("/scramble/nothing-cancels", test_nothing_cancels);
  return g_test_run ();
}
