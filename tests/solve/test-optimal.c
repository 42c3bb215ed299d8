#include "solve/optimal/optimal-search.h"
#include "solve/registry.h"
#include "solve/scramble/scramble.h"
#include "solve/solve.h"
#include "support.h"

#define SMALL_MIB 16

static const RubixMethod *
get_method (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("3");

  return rubix_method_find (puzzle, "optimal", NULL);
}

static guint
measure (const RubixState *state)
{
  g_autoptr (RubixSolution) solution =
      rubix_method_solve (get_method (), &(RubixRequest){ state, .memory_mib = SMALL_MIB }, NULL);

  g_assert_true (rubix_solution_is_optimal (solution));
  return rubix_algorithm_get_length (rubix_solution_get_moves (solution));
}

static guint
measure_moves (const RubixPuzzle *puzzle, const RubixAlgorithm *moves)
{
  g_autoptr (RubixState) state = rubix_state_new_solved (puzzle);

  rubix_algorithm_apply (moves, state);
  return measure (state);
}

/* The counts by distance are published, and every position gets its breadth-first distance. */
static void
test_breadth_first (void)
{
  static const guint published[] = { 1, 18, 243, 3240 };
  g_autoptr (RubixPuzzle) puzzle = test_open ("3");
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func ((GDestroyNotify) rubix_state_free);

  g_ptr_array_add (states, rubix_state_new_solved (puzzle));
  g_hash_table_add (seen, rubix_state_to_text (states->pdata[0], NULL));
  for (guint distance = 0, next = 0; distance < G_N_ELEMENTS (published); distance++) {
    g_assert_cmpuint (states->len - next, ==, published[distance]);
    for (const guint end = states->len; next < end; next++) {
      g_assert_cmpuint (measure (states->pdata[next]), ==, distance);
      for (guint turn = 0; turn < RUBIX_N_TURNS && distance < 3; turn++) {
        g_autoptr (RubixState) state = rubix_state_copy (states->pdata[next]);

        rubix_state_turn (state, rubix_cuboid_face_turn (puzzle, turn / 3, (int) (turn % 3) + 1));
        if (g_hash_table_add (seen, rubix_state_to_text (state, NULL)))
          g_ptr_array_add (states, g_steal_pointer (&state));
      }
    }
  }
}

static void
test_published_lengths (void)
{
  static const struct {
    const char *moves;
    guint length;
  } rows[] = {
    { "M2 E2 S2", 6 },
    { "U D' R L' F B' U D'", 8 },
    { "R U R' U R U2 R'", 7 },
    { "R' F R' B2 R F' R' B2 R2", 9 },
    { "M2 U M2 U2 M2 U M2", 10 },
    { "F R U' R' U' R U R' F' R U R' U' R' F R F'", 13 },
    { "F L F U' R U F2 L2 U' L' B D' B' L2 U", 15 },
  };
  g_autoptr (RubixPuzzle) puzzle = test_open ("3");

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (RubixState) state = test_apply (puzzle, rows[i].moves);

    if (rows[i].length < 13 || g_test_slow ())
      g_assert_cmpuint (measure (state), ==, rows[i].length);
  }
}

static void
test_symmetry_and_inversion (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("3");
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint i = 0; i < (g_test_slow () ? 6 : 1); i++) {
    g_autoptr (RubixAlgorithm) moves = rubix_scramble_new (puzzle, 14, random);
    g_autoptr (RubixAlgorithm) regripped = test_parse (puzzle, "x y");
    const guint length = measure_moves (puzzle, moves);

    g_assert_cmpuint (length, <=, 14);
    rubix_algorithm_invert (moves);
    g_assert_cmpuint (measure_moves (puzzle, moves), ==, length);
    rubix_algorithm_mirror (moves, puzzle);
    rubix_algorithm_extend (regripped, moves);
    g_assert_cmpuint (measure_moves (puzzle, regripped), ==, length);
  }
}

/* Whether the inner loop alone, with no help from the two-phase search, finds that many turns. */
static gboolean
finds_length (const RubixState *state, RubixCpu cpu, guint length)
{
  const RubixRequest request = { state, .memory_mib = 2 };
  g_auto (RubixSearchProgress) progress = { .request = NULL };
  RubixPruningTables pruning;
  RubixOptimalSearch search = { &pruning, &progress, length };

  rubix_search_progress_init (&progress, &request);
  g_assert_true (rubix_pruning_tables_init (&pruning, &request, NULL));
  search.symmetries = rubix_cube_tables_find_symmetries (pruning.cube_tables, &progress.cube,
                                                         &progress.cube, RUBIX_N_SYMMETRIES);
  for (guint task = 0; task < 18 * 18 * 18 && !progress.found; task++) {
    for (guint i = 0, digits = task; i < RUBIX_PREFIX_LENGTH; i++, digits /= 18)
      search.prefix[i] = (guint8) (digits % 18);
    RUBIX_CPU_SELECT (cpu, rubix_optimal_search_run) (&search);
  }
  return progress.found;
}

static void
test_inner_loop_agrees (void)
{
  static const char *const patterns[] = { "M2 E2 S2", "U D' R L' F B' U D'", "M2 U M2 U2 M2 U M2",
                                          "(R2 U2)3", "R L U2 R' L' F' B' U2 F B" };
  g_autoptr (RubixPuzzle) puzzle = test_open ("3");
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (guint i = 0; i < (g_test_slow () ? 40 : 12); i++) {
    g_autoptr (RubixAlgorithm) moves = i < G_N_ELEMENTS (patterns)
                                           ? test_parse (puzzle, patterns[i])
                                           : rubix_scramble_new (puzzle, 6 + i % 7, random);
    g_autoptr (RubixState) state = rubix_state_new_solved (puzzle);
    const guint length = measure_moves (puzzle, moves);

    rubix_algorithm_apply (moves, state);
    for (RubixCpu cpu = RUBIX_CPU_PORTABLE; cpu <= rubix_cpu_detect (); cpu++) {
      g_assert_true (finds_length (state, cpu, length));
      g_assert_false (finds_length (state, cpu, length - 1));
    }
  }
}

static void
cancel_cb (const RubixProgress *progress, gpointer cancellable)
{
  if (progress->best != NULL && strstr (progress->activity, "depth 14") != NULL)
    g_cancellable_cancel (cancellable);
}

static void
test_stopping (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("3");
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  g_autoptr (RubixState) state = test_random_state (puzzle, random);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (RubixSolution) solution = NULL;
  RubixRequest request = { state, .memory_mib = SMALL_MIB, .time_ms = 1 };
  GError *error = NULL;

  solution = rubix_method_solve (get_method (), &request, NULL);
  g_assert_false (rubix_solution_is_optimal (solution));

  request = (RubixRequest){ state, .bounded = TRUE, .max_length = 13, .memory_mib = SMALL_MIB };
  g_assert_null (rubix_method_solve (get_method (), &request, &error));
  test_assert_refusal (&error, "limit", "no solution has at most 13 moves");

  request = (RubixRequest){ state, .memory_mib = SMALL_MIB, .cancellable = cancellable,
                            .progress_func = cancel_cb, .progress_data = cancellable };
  g_assert_null (rubix_method_solve (get_method (), &request, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_error_free (error);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/optimal/breadth-first", test_breadth_first);
  test_add ("/optimal/published", test_published_lengths);
  test_add ("/optimal/symmetry", test_symmetry_and_inversion);
  test_add ("/optimal/inner-loop", test_inner_loop_agrees);
  test_add ("/optimal/stopping", test_stopping);
  return g_test_run ();
}
