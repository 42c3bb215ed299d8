/* Work that threads share. These are the cases for ThreadSanitizer. */

#include "base/workers.h"
#include "solve/registry.h"
#include "solve/scramble/scramble.h"
#include "solve/solve.h"
#include "support.h"

static void
count_cb (const RubixProgress *progress, gpointer count)
{
  ++*(guint *) count;
}

static guint
solve (const char *name, const char *method, guint length, RubixRequest request)
{
  g_autoptr (RubixPuzzle) puzzle = test_open (name);
  g_autoptr (GRand) random = g_rand_new_with_seed (length);
  g_autoptr (RubixAlgorithm) moves = rubix_scramble_new (puzzle, length, random);
  g_autoptr (RubixState) state = rubix_state_new_solved (puzzle);
  g_autoptr (RubixSolution) solution = NULL;

  rubix_algorithm_apply (moves, state);
  request.state = state;
  solution = rubix_method_solve (rubix_method_find (puzzle, method, NULL), &request, NULL);
  g_assert_nonnull (solution);
  return rubix_algorithm_get_length (rubix_solution_get_moves (solution));
}

static void
test_one_search (void)
{
  guint n_reports = 0;
  RubixRequest request = {
    .threads = 4, .memory_mib = 2, .progress_func = count_cb, .progress_data = &n_reports
  };

  g_assert_cmpuint (solve ("3", "optimal", 14, request), <=, 14);
  request.bounded = TRUE;
  request.max_length = 19;
  g_assert_cmpuint (solve ("3", "fast", 40, request), <=, 19);
  g_assert_cmpuint (n_reports, >, 0);
}

static gboolean
solve_task (guint task, gpointer data)
{
  static const char *const rows[][2] = {
    { "5", "fast" },    { "3", "cycles" }, { "1x3x3", "fast" },
    { "dino", "fast" }, { "3", "fast" },   { "2x3x4", "fast" }
  };

  return solve (rows[task / 4][0], rows[task / 4][1], 30 + task, (RubixRequest){ NULL }) > 0;
}

/* Four threads at a time come to a solver whose tables do not exist yet. */
static void
test_many_searches (void)
{
  g_assert_true (rubix_workers_run (4, 24, solve_task, NULL));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/threads/many-searches", test_many_searches);
  test_add ("/threads/one-search", test_one_search);
  return g_test_run ();
}
