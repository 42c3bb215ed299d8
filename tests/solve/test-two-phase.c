#include <json-glib/json-glib.h>

#include "solve/registry.h"
#include "solve/scramble/scramble.h"
#include "solve/solve.h"
#include "solve/two-phase/search.h"
#include "support.h"

#define SUPERFLIP "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2"

static RubixSolution *
solve (const RubixState *state, GError **error)
{
  return rubix_method_solve (rubix_method_find (rubix_state_get_puzzle (state), "fast", NULL),
                             &(RubixRequest){ state }, error);
}

/* Returns the length. */
static guint
assert_solves (const RubixState *state)
{
  g_autoptr (RubixState) replayed = rubix_state_copy (state);
  g_autoptr (RubixSolution) solution = solve (state, NULL);

  g_assert_nonnull (solution);
  for (guint i = 0; i < rubix_solution_count_steps (solution); i++)
    rubix_algorithm_apply (rubix_solution_get_step (solution, i)->moves, replayed);
  g_assert_true (rubix_state_is_solved (replayed));
  g_assert_cmpuint (rubix_algorithm_get_length (rubix_solution_get_moves (solution)), <=, 21);
  return rubix_algorithm_get_length (rubix_solution_get_moves (solution));
}

static void
test_random_states (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("3");
  g_autoptr (GPtrArray) rows = test_read_table ("random-3x3x3.txt");

  for (guint i = 0; i < rows->len; i++) {
    g_autoptr (RubixState) state =
        rubix_state_parse (puzzle, *(char **) g_ptr_array_index (rows, i), NULL, NULL);

    assert_solves (state);
  }
}

static void
test_any_grip (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("3");
  g_autoptr (RubixState) state = rubix_state_new_solved (puzzle);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint i = 0; i < 100; i++) {
    rubix_state_turn (state, test_random_move (puzzle, random));
    assert_solves (state);
  }
}

static void
test_patterns (void)
{
  static const char *const patterns[] = {
    SUPERFLIP,
    SUPERFLIP " F2 B2 U D' R2 L2 U D'",
    SUPERFLIP " U D' R L' F B' U D'",
    "F L F U' R U F2 L2 U' L' B D' B' L2 U",
    "M2 E2 S2",
  };
  g_autoptr (RubixPuzzle) puzzle = test_open ("3");

  for (guint i = 0; i < G_N_ELEMENTS (patterns); i++) {
    g_autoptr (RubixState) state = test_apply (puzzle, patterns[i]);

    assert_solves (state);
  }
}

static void
test_short_stays_short (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("3");
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (guint i = 0; i < 450; i++) {
    g_autoptr (RubixAlgorithm) scramble = rubix_scramble_new (puzzle, i % 9, random);
    g_autoptr (RubixState) state = test_apply (puzzle, "x y");

    rubix_algorithm_apply (scramble, state);
    g_assert_cmpuint (assert_solves (state), <=, i % 9);
  }
}

static void
test_typed_cubes (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("3");
  g_autoptr (GPtrArray) rows = test_read_table ("typed-cubes.tsv");

  for (guint i = 0; i < rows->len; i++) {
    char **row = g_ptr_array_index (rows, i);
    g_autoptr (JsonNode) text = json_from_string (row[1], NULL);
    g_autoptr (GError) error = NULL;
    g_autoptr (RubixState) state =
        rubix_state_parse (puzzle, json_node_get_string (text), NULL, &error);
    g_autoptr (RubixSolution) solution = state != NULL ? solve (state, &error) : NULL;

    g_assert_cmpstr (solution != NULL ? "ok" : rubix_error_get_code (error), ==, row[0]);
  }
}

static void
test_centers (void)
{
  static const char *const rows[][2] = {
    { "UUUUDUUUURRRRRRRRRFFFFFFFFFDDDDUDDDDLLLLLLLLLBBBBBBBBB", "unreachable" },
    { "UUUURUUUURRRRURRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB", "unreachable" },
    { "UUUUUUUUURRRRFRRRRFFFFLFFFFDDDDDDDDDLLLLBLLLLBBBBRBBBB", "parity" },
  };
  g_autoptr (RubixPuzzle) puzzle = test_open ("3");

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (RubixState) state = rubix_state_parse (puzzle, rows[i][0], NULL, NULL);
    GError *error = NULL;

    g_assert_null (solve (state, &error));
    test_assert_refusal (&error, rows[i][1], "");
  }
}

static RubixPath
search_with (const RubixState *state, RubixCpu cpu, gboolean small_tables_only)
{
  const RubixRequest request = { state, .threads = 1 };
  g_auto (RubixSearchProgress) progress = { .request = NULL };
  RubixTwoPhase search;

  rubix_search_progress_init (&progress, &request);
  progress.cpu = cpu;
  progress.small_tables_only = small_tables_only;
  progress.target_length = 20;
  g_assert_true (rubix_two_phase_init (&search, &progress, NULL));
  while (rubix_two_phase_deepen (&search, 20))
    g_assert_cmpuint (search.depth, <, 20);
  return progress.best.path;
}

/* Seeded scrambles rely on this. */
static void
test_cpus_and_tables_agree (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("3");
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  g_assert_nonnull (rubix_phase_tables_get (RUBIX_PHASE_TABLES_LARGE, NULL, NULL));
  for (guint i = 0; i < 60; i++) {
    g_autoptr (RubixState) state = test_random_state (puzzle, random);
    const RubixPath first = search_with (state, rubix_cpu_detect (), TRUE);

    g_assert_cmpuint (first.length, >, 15);
    for (RubixCpu cpu = RUBIX_CPU_PORTABLE; cpu <= rubix_cpu_detect (); cpu++) {
      const RubixPath path = search_with (state, cpu, FALSE);

      g_assert_true (path.length == first.length &&
                     memcmp (path.turns, first.turns, path.length) == 0);
    }
  }
}

static void
test_cancel (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("3");
  g_autoptr (RubixState) state = test_apply (puzzle, SUPERFLIP);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (rubix_method_solve (rubix_method_find (puzzle, "fast", NULL),
                                     &(RubixRequest){ state, .cancellable = cancellable }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static gboolean
give_up (const RubixRequest *request, RubixSolution *solution, GError **error)
{
  return TRUE;
}

static void
test_wrong_answers_are_caught (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("3");
  g_autoptr (RubixState) state = test_apply (puzzle, "R");
  RubixMethod broken = *rubix_method_find (puzzle, "fast", NULL);
  GError *error = NULL;

  broken.solve = give_up;
  g_assert_null (rubix_method_solve (&broken, &(RubixRequest){ state }, &error));
  test_assert_refusal (&error, "internal", "do not solve");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/two-phase/random-states", test_random_states);
  test_add ("/two-phase/any-grip", test_any_grip);
  test_add ("/two-phase/patterns", test_patterns);
  test_add ("/two-phase/short", test_short_stays_short);
  test_add ("/two-phase/typed-cubes", test_typed_cubes);
  test_add ("/two-phase/centers", test_centers);
  test_add ("/two-phase/cpus", test_cpus_and_tables_agree);
  test_add ("/two-phase/cancel", test_cancel);
  test_add ("/two-phase/wrong-answers", test_wrong_answers_are_caught);
  return g_test_run ();
}
