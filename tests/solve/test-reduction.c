#include "notation/metrics.h"
#include "solve/big-cube/big-cube.h"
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

static RubixState *
mix (const char *name, guint seed)
{
  g_autoptr (RubixPuzzle) puzzle = test_open (name);
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);

  return test_random_state (puzzle, random);
}

static RubixAlgorithm *
solve (const RubixRequest *request)
{
  g_autoptr (RubixSolution) solution = rubix_solution_new ();
  RubixMetrics metrics;

  g_assert_true (rubix_reduction_solve (request, solution, NULL));
  g_assert_true (rubix_solution_verify (solution, request->state, NULL));
  metrics = rubix_algorithm_measure (rubix_solution_get_moves (solution),
                                     rubix_state_get_puzzle (request->state));
  g_assert_cmpuint (metrics.htm, ==, metrics.etm);
  return rubix_algorithm_simplify (rubix_solution_get_moves (solution),
                                   rubix_state_get_puzzle (request->state));
}

static guint
measure (const RubixRequest *request)
{
  g_autoptr (RubixAlgorithm) moves = solve (request);

  return rubix_algorithm_get_length (moves);
}

static void
test_five_random_states (void)
{
  const guint n_states = g_test_slow () ? 100 : 5;
  guint total = 0;

  for (guint seed = 0; seed < n_states; seed++) {
    g_autoptr (RubixState) state = mix ("5", seed);

    total += measure (&(RubixRequest){ state });
  }
  g_assert_cmpuint (total, <=, (guint64) 70 * n_states);
}

/* In each of these, some phases have nothing to do. The last has only two wings exchanged. */
static void
test_five_special_states (void)
{
  static const struct {
    const char *moves;
    guint most;
  } rows[] = {
    { "x y'", 0 },
    { "Rw", 1 },
    { "M", 2 },
    { "R U F", 3 },
    { "z Rw U Fw R", 4 },
    { "2R2 U2 2R2 Uw2 2R2 Uw2", 30 },
    { "2R2 B2 U2 2L U2 2R' U2 2R U2 F2 2R F2 2L' B2 2R2", 60 },
  };
  g_autoptr (RubixPuzzle) puzzle = test_open ("5");

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (RubixState) state = test_apply (puzzle, rows[i].moves);

    g_assert_cmpuint (measure (&(RubixRequest){ state }), <=, rows[i].most);
  }
}

static void
test_five_threads (void)
{
  g_autoptr (RubixState) state = mix ("5", 1);
  g_autoptr (RubixAlgorithm) one = solve (&(RubixRequest){ state, .threads = 1 });
  g_autoptr (RubixAlgorithm) three = solve (&(RubixRequest){ state, .threads = 3 });

  g_assert_true (rubix_algorithm_equal (one, three));
}

/* The usual solutions of these are no shorter than most, so a shorter one soon ends the search. */
static void
test_time (void)
{
  static const struct {
    const char *cube;
    guint seed;
  } rows[] = { { "4", 2 }, { "5", 0 } };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (RubixState) state = mix (rows[i].cube, rows[i].seed);
    const guint usual = measure (&(RubixRequest){ state });
    const RubixRequest request = { state, .bounded = TRUE, .max_length = usual - 1,
                                   .time_ms = 300000 };

    g_assert_cmpuint (measure (&request), <, usual);
  }
}

/* This program has built the tables, which larger cubes use too. Inner slices would come nearer to
 * a bound that is out of reach, but are half as many turns again for a hand. */
static void
test_larger_cubes (void)
{
  static const struct {
    const char *cube;
    guint most, bound;
  } rows[] = { { "6", 125 }, { "7", 168 }, { "5", 76, .bound = 30 } };

  g_assert_true (rubix_reduction_prepare (4, &(RubixRequest){ NULL }, NULL));
  g_assert_true (rubix_reduction_prepare (5, &(RubixRequest){ NULL }, NULL));
  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (RubixState) state = mix (rows[i].cube, 1);
    const RubixRequest request = { state, .bounded = rows[i].bound > 0,
                                   .max_length = rows[i].bound };
    g_autoptr (RubixSolution) solution =
        rubix_method_solve (&rubix_big_cube_method, &request, NULL);
    RubixMetrics metrics;

    g_assert_nonnull (solution);
    metrics = rubix_algorithm_measure (rubix_solution_get_moves (solution),
                                       rubix_state_get_puzzle (state));
    g_assert_cmpuint (metrics.htm, <=, rows[i].most);
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/reduction/random-states", test_random_states);
  test_add ("/reduction/special-states", test_special_states);
  test_add ("/reduction/five/random-states", test_five_random_states);
  test_add ("/reduction/five/special-states", test_five_special_states);
  test_add ("/reduction/five/threads", test_five_threads);
  test_add ("/reduction/time", test_time);
  test_add ("/reduction/larger-cubes", test_larger_cubes);
  return g_test_run ();
}
