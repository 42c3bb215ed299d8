/* Prints "name value" lines for bench.py. */

#include <stdio.h>
#include <time.h>

#include "support.h"

#define ROUNDS 7

/* The best of several rounds, in nanoseconds of processor time for one turn. */
static double
time_turns (const char *name, gboolean outer_only)
{
  g_autoptr (RubixPuzzle) puzzle = test_open (name);
  g_autoptr (RubixState) state = rubix_state_new_solved (puzzle);
  g_autoptr (RubixAlgorithm) moves = rubix_algorithm_new ();
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  const guint8 last = (guint8) (rubix_puzzle_count_most_layers (puzzle) - 1);
  double best = G_MAXDOUBLE;

  for (guint i = 0; i < 50000; i++) {
    RubixMove move = test_random_move (puzzle, random);

    move.first = move.last = outer_only ? (guint8) (move.first % 2 * last) : move.first;
    rubix_algorithm_append (moves, move);
  }
  for (guint round = 0; round < ROUNDS; round++) {
    const clock_t start = clock ();

    rubix_algorithm_apply (moves, state);
    best = fmin (best, (double) (clock () - start) / CLOCKS_PER_SEC);
  }
  return 1e9 * best / rubix_algorithm_get_length (moves);
}

int
main (void)
{
  printf ("outer-25 %f\nouter-100 %f\n", time_turns ("25", TRUE), time_turns ("100", TRUE));
  printf ("any-25 %f\nany-100 %f\n", time_turns ("25", FALSE), time_turns ("100", FALSE));
  return 0;
}
