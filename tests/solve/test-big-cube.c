#include "notation/metrics.h"
#include "solve/big-cube/big-cube.h"
#include "solve/big-cube/layers.h"
#include "solve/reduction/reduction.h"
#include "solve/registry.h"
#include "solve/solve.h"
#include "support.h"

typedef struct {
  const char *cube;
  guint most; /* turns of outer blocks, on average */
} Row;

static RubixState *
mix (const char *name, guint seed)
{
  g_autoptr (RubixPuzzle) cube = test_open (name);
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);

  return test_random_state (cube, random);
}

static RubixMetrics
replay (const RubixSolution *solution, const RubixState *start)
{
  g_autoptr (RubixState) state = rubix_state_copy (start);

  rubix_algorithm_apply (rubix_solution_get_moves (solution), state);
  g_assert_true (rubix_state_is_solved (state));
  return rubix_algorithm_measure (rubix_solution_get_moves (solution),
                                  rubix_state_get_puzzle (state));
}

static RubixSolution *
solve (const RubixRequest *request)
{
  const RubixMethod *method =
      rubix_method_find (rubix_state_get_puzzle (request->state), RUBIX_DEFAULT_METHOD, NULL);
  g_autoptr (GError) error = NULL;
  RubixSolution *solution = rubix_method_solve (method, request, &error);

  g_assert_no_error (error);
  g_assert_true (method == &rubix_big_cube_method);
  return solution;
}

static void
assert_short (const Row *row, guint n_states)
{
  guint sum = 0;

  for (guint seed = 0; seed < n_states; seed++) {
    g_autoptr (RubixState) state = mix (row->cube, seed);
    g_autoptr (RubixSolution) solution = solve (&(RubixRequest){ state });
    const RubixMetrics metrics = replay (solution, state);

    g_assert_cmpuint (metrics.htm, ==, metrics.etm);
    g_assert_cmpuint (metrics.stm, ==, metrics.etm);
    sum += metrics.htm;
  }
  g_test_message ("%s: %.1f", row->cube, (double) sum / n_states);
  g_assert_cmpuint (sum, <=, (guint64) row->most * n_states);
}

static void
test_without_tables (void)
{
  static const Row rows[] = { { "5", 110 },  { "8", 325 },   { "6", 170 },  { "7", 230 },
                              { "10", 530 }, { "21", 2650 }, { "32", 6500 } };
  g_autoptr (RubixState) state = mix ("6", 0);
  g_autofree char *cost = rubix_big_cube_method.describe_cost (&(RubixRequest){ state });

  for (guint i = 0; i < (g_test_slow () ? G_N_ELEMENTS (rows) : 2); i++)
    assert_short (&rows[i], g_test_slow () ? 3 : 1);
  g_assert_nonnull (cost);
  g_assert_false (rubix_reduction_is_ready (5));
}

static void
test_needs_no_tables (void)
{
  g_autoptr (RubixState) huge = mix ("20", 0);
  g_autoptr (RubixState) state = mix ("5", 0);
  g_autoptr (RubixState) other = mix ("5", 1);
  g_autoptr (RubixGoal) goal = rubix_goal_new_state (other);
  const RubixRequest requests[] = { { huge }, { state, goal, .time_ms = 1 } };
  g_autoptr (RubixSolution) solution = solve (&requests[1]);

  for (guint i = 0; i < G_N_ELEMENTS (requests); i++) {
    g_assert_null (rubix_big_cube_method.describe_cost (&requests[i]));
    g_assert_true (rubix_big_cube_method.prepare (&requests[i], NULL));
  }
  g_assert_false (rubix_reduction_is_ready (5));
  rubix_algorithm_apply (rubix_solution_get_moves (solution), state);
  g_assert_true (rubix_goal_is_met (goal, state));
}

/* Each face looks like that of a smaller cube, which has @depth layers and a thick middle. */
static void
assert_reduced (const RubixState *state, guint depth)
{
  const guint side = rubix_puzzle_count_most_layers (rubix_state_get_puzzle (state));

  for (guint sticker = 0; sticker < 6 * side * side; sticker++) {
    const guint row = sticker / side % side, column = sticker % side;
    const guint color = rubix_state_get_color (state, sticker);

    if (column >= depth && column + depth + 1 < side)
      g_assert_cmpuint (rubix_state_get_color (state, sticker + 1), ==, color);
    if (row >= depth && row + depth + 1 < side)
      g_assert_cmpuint (rubix_state_get_color (state, sticker + side), ==, color);
  }
}

static void
test_steps (void)
{
  g_autoptr (RubixState) state = mix ("7", 4);
  g_autoptr (RubixSolution) solution = solve (&(RubixRequest){ state });

  g_assert_cmpstr (rubix_solution_get_step (solution, 0)->stage, ==, "centers");
  rubix_algorithm_apply (rubix_solution_get_step (solution, 0)->moves, state);
  assert_reduced (state, 2);
  g_assert_cmpstr (rubix_solution_get_step (solution, 1)->stage, ==, "edges");
  rubix_algorithm_apply (rubix_solution_get_step (solution, 1)->moves, state);
  assert_reduced (state, 1);
}

static void
test_nearly_solved (void)
{
  g_autoptr (RubixPuzzle) cube = test_open ("9");
  g_autoptr (RubixState) state =
      test_apply (cube, "[2R, U 3L' U'] F [4R, D 2L' D'] [3F, R 4B' R'] F'");
  g_autoptr (RubixSolution) solution = solve (&(RubixRequest){ state });

  g_assert_cmpuint (replay (solution, state).htm, <=, 38);
}

/* The bound counts a slice as one move, so one that outer blocks miss can still be met. */
static void
test_bound (void)
{
  static const Row rows[] = { { "5", 76 }, { "7", 155 } };

  for (guint i = 0; i < (g_test_slow () ? G_N_ELEMENTS (rows) : 1); i++) {
    g_autoptr (RubixState) state = mix (rows[i].cube, 5);
    g_autoptr (RubixSolution) solution =
        solve (&(RubixRequest){ state, .bounded = TRUE, .max_length = rows[i].most });

    g_assert_cmpuint (replay (solution, state).stm, <=, rows[i].most);
  }
}

static void
test_impossible (void)
{
  g_autoptr (RubixState) state = mix ("7", 6);
  g_autofree guint8 *colors = rubix_state_dup_colors (state);
  g_autoptr (RubixState) flipped = NULL;
  g_autoptr (GError) error = NULL;
  const guint up = 6 * 7 + 3, front = 2 * 49 + 3; /* the middle edge between those faces */

  colors[up] = (guint8) rubix_state_get_color (state, front);
  colors[front] = (guint8) rubix_state_get_color (state, up);
  flipped = rubix_state_new (rubix_state_get_puzzle (state), colors);
  g_assert_null (rubix_method_solve (&rubix_big_cube_method, &(RubixRequest){ flipped }, &error));
  g_assert_true (error->domain == RUBIX_ERROR && error->code != RUBIX_ERROR_INTERNAL);
}

static void
cancel_cb (const RubixProgress *progress, gpointer cancellable)
{
  if (progress->fraction > 0)
    g_cancellable_cancel (cancellable);
}

static void
test_cancel (void)
{
  g_autoptr (RubixState) state = mix ("24", 7);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  const RubixRequest request = { state, .cancellable = cancellable, .progress_func = cancel_cb,
                                 .progress_data = cancellable };

  g_assert_null (rubix_method_solve (&rubix_big_cube_method, &request, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

/* Only a shorter solution than the first can end this search. */
static void
test_time (void)
{
  g_autoptr (RubixState) state = mix ("8", 8);
  g_autoptr (RubixSolution) first = rubix_solution_new ();
  g_autoptr (RubixSolution) better = rubix_solution_new ();
  RubixRequest request = { state, .threads = 2 };

  g_assert_true (rubix_solve_by_layers (&request, FALSE, first, NULL));
  request.bounded = TRUE;
  request.max_length = replay (first, state).htm - 1;
  request.time_ms = 600000;
  g_assert_true (rubix_solve_by_layers (&request, FALSE, better, NULL));
  g_assert_cmpuint (replay (better, state).htm, <=, request.max_length);
}

/* A request with a time builds the tables, which then last as long as the process. */
static void
test_with_tables (void)
{
  static const Row rows[] = {
    { "5", 74 }, { "6", 120 }, { "7", 163 }, { "10", 385 }, { "19", 1720 }
  };
  g_autoptr (RubixState) state = mix ("6", 9);
  g_autoptr (RubixSolution) solution = solve (&(RubixRequest){ state, .time_ms = 1 });

  g_assert_cmpuint (replay (solution, state).htm, <=, 130);
  g_assert_null (rubix_big_cube_method.describe_cost (&(RubixRequest){ state }));
  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    assert_short (&rows[i], 3);
  test_nearly_solved ();
  test_bound ();
}

int
main (int argc, char **argv)
{
  /* Start without tables, whatever other tests have built. */
  g_unsetenv ("RUBIX_CACHE");
  test_init (&argc, &argv);
  test_add ("/big-cube/without-tables", test_without_tables);
  test_add ("/big-cube/needs-no-tables", test_needs_no_tables);
  test_add ("/big-cube/steps", test_steps);
  test_add ("/big-cube/nearly-solved", test_nearly_solved);
  test_add ("/big-cube/bound", test_bound);
  test_add ("/big-cube/impossible", test_impossible);
  test_add ("/big-cube/cancel", test_cancel);
  if (g_test_slow ()) {
    test_add ("/big-cube/time", test_time);
    test_add ("/big-cube/with-tables", test_with_tables);
  }
  return g_test_run ();
}
