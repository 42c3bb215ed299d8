#include "check/solvable.h"
#include "search/phases/batch.h"
#include "search/phases/preparation.h"
#include "search/phases/relay.h"
#include "support.h"

#define ORIENTED "U D R L F2 B2"
#define DOMINO "U D R2 L2 F2 B2"

static const RubixCoordinateSpec flips = { "U2", .alike = ORIENTED };
static const RubixCoordinateSpec twists = { "U1", .alike = DOMINO };
static const RubixCoordinateSpec slice = { "F4", .alike = DOMINO };
static const RubixCoordinateSpec corners = { "U1 U3 U7 U9 D1 D3 D7 D9" };
static const RubixCoordinateSpec edges = { "U2 U4 U6 U8 D2 D4 D6 D8" };
static const RubixCoordinateSpec slice_edges = { "F4 F6 B4 B6" };

/* Thistlethwaite's first two phases, and then Kociemba's second. */
static const RubixPhaseList cube = {
  .puzzle = "3x3x3",
  .name = "test-cube",
  .in_every_grip = TRUE,
  .phases = {
    { .turns = "U D R L F B", .tables = { { &flips } }, .megabytes = 1, .width = 1000,
      .n_candidates = 200 },
    { .turns = ORIENTED, .regrips = "z", .tables = { { &twists, &slice } }, .megabytes = 1,
      .width = 1000, .n_candidates = 200 },
    { .turns = DOMINO, .tables = { { &corners, &slice_edges }, { &edges, &slice_edges } },
      .megabytes = 7, .perimeter_megabytes = 2, .width = 3000, .n_candidates = 10 },
  },
};

static const RubixCoordinateSpec three_corners = { "U1 U3 U7" };
static const RubixCoordinateSpec other_corners = { "U9 D1 D3" };

static const RubixPhaseList pocket = {
  .puzzle = "3x3x3",
  .name = "test-pocket",
  .phases = { { .turns = "U R F",
                .tables = { { &three_corners }, { &other_corners } },
                .megabytes = 2,
                .perimeter_megabytes = 1,
                .width = 1000,
                .n_candidates = 1 } },
};

static const RubixCoordinateSpec pairs = { "U2", .alike = "U D R L F B", .partners = "U3" };
static const RubixCoordinateSpec centers = { "U6", .parity = "U1" };
static const RubixCoordinateSpec two_colors = { "U6+D6" };

static const RubixPhaseList four = {
  .puzzle = "4x4x4",
  .name = "test-four",
  .phases = {
    { .turns = "U D R L F B Rw Uw Fw", .tables = { { &two_colors } }, .megabytes = 4 },
    { .turns = "U D R2 L2 F2 B2 Rw2 Fw2", .tables = { { &pairs }, { &centers } }, .megabytes = 3 },
  },
};

static const RubixPhase *
get_phase (const RubixPhaseList *list, guint index)
{
  const RubixPhase *phase = rubix_phase_get (list, index, NULL, NULL);

  g_assert_nonnull (phase);
  return phase;
}

static void
test_counts (void)
{
  static const struct {
    const RubixPhaseList *list;
    guint phase, coordinate, n_values;
  } rows[] = {
    { &cube, 0, 0, 2048 }, { &cube, 1, 0, 2187 },   { &cube, 1, 1, 495 },   { &cube, 2, 0, 40320 },
    { &cube, 2, 1, 24 },   { &four, 0, 0, 735471 }, { &four, 1, 0, 20160 }, { &four, 1, 1, 70 * 2 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    g_assert_cmpuint (
        get_phase (rows[i].list, rows[i].phase)->coordinates[rows[i].coordinate].n_values, ==,
        rows[i].n_values);
}

static void
test_turning_agrees_with_reading (void)
{
  const RubixPhase *phases[] = { get_phase (&cube, 1), get_phase (&cube, 2), get_phase (&four, 0),
                                 get_phase (&four, 1) };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint p = 0; p < G_N_ELEMENTS (phases); p++) {
    const RubixPhase *phase = phases[p];
    RubixArrangement arrangement = phase->model->solved;
    guint32 before[RUBIX_MAX_COORDINATES], after[RUBIX_MAX_COORDINATES];

    for (guint i = 0; i < 200; i++) {
      const guint column = (guint) g_rand_int_range (random, 0, (gint32) phase->n_columns);

      g_assert_true (rubix_phase_read (phase, 0, &arrangement, before));
      rubix_arrangement_turn (&arrangement, phase->model, &phase->turns[column], 1);
      g_assert_true (rubix_phase_read (phase, 0, &arrangement, after));
      for (guint c = 0; c < phase->n_coordinates; c++)
        g_assert_cmpuint (rubix_move_table_turn (&phase->coordinates[c], before[c], column), ==,
                          after[c]);
    }
  }
}

static void
test_other_subgroups_are_refused (void)
{
  const RubixPhase *phase = get_phase (&cube, 2);
  RubixArrangement arrangement = phase->model->solved;
  RubixTurnBits turns = rubix_model_parse_turns (phase->model, "F");
  const guint8 quarter_turn = (guint8) rubix_turn_bits_pop (&turns);
  guint32 values[RUBIX_MAX_COORDINATES];

  rubix_arrangement_turn (&arrangement, phase->model, &quarter_turn, 1);
  g_assert_false (rubix_phase_read (phase, 0, &arrangement, values));
}

static guint
score (const RubixPhase *phase, guint32 first, guint32 second)
{
  RubixBatch batch = { 1, { { first }, { second } } };

  rubix_batch_score (&batch, phase);
  rubix_batch_apply_perimeter (&batch, phase);
  return batch.scores[0];
}

/* That holds only if the classes keep neighbors together. */
static void
test_scores_lead_to_the_goal (void)
{
  const RubixPhase *phase = get_phase (&cube, 1);
  const RubixMoveTable *first = &phase->coordinates[0], *second = &phase->coordinates[1];

  for (guint32 i = 0; i < first->n_values * second->n_values; i += 97) {
    const guint32 a = i % first->n_values, b = i / first->n_values;
    guint lowest = G_MAXUINT;

    for (guint column = 0; column < phase->n_columns; column++)
      lowest = MIN (lowest, score (phase, rubix_move_table_turn (first, a, column),
                                   rubix_move_table_turn (second, b, column)));
    if (a == first->solved && b == second->solved)
      g_assert_cmpuint (score (phase, a, b), ==, 0);
    else
      g_assert_cmpuint (lowest, <, score (phase, a, b));
  }
}

/* Six corners tell where the seventh is, so these are the 2×2×2's counts. A few states find
 * their slot taken. */
static void
test_perimeter (void)
{
  static const guint expected[] = { 1, 9, 54, 321, 1847, 9992 };
  const RubixPerimeter *perimeter = &get_phase (&pocket, 0)->perimeter;
  guint counts[RUBIX_PERIMETER_DISTANCES] = { 0 };

  for (guint i = 0; i < perimeter->n_slots; i++)
    counts[perimeter->slots[i] % RUBIX_PERIMETER_DISTANCES]++;
  for (guint distance = 1; distance < G_N_ELEMENTS (expected); distance++)
    g_assert_cmpfloat_with_epsilon (counts[distance + 1], expected[distance],
                                    0.04 * expected[distance]);
}

/* The length of the shortest route, after making sure that all solve @state. */
static guint
run (const RubixState *state, double effort, guint n_threads, RubixRoute *best)
{
  const RubixRequest request = { state };
  g_autoptr (GArray) schemes = rubix_state_find_goals (state, NULL);
  g_autoptr (RubixRelay) relay = rubix_relay_new (&cube, state, schemes);
  g_autoptr (GArray) routes = NULL;

  g_assert_true (rubix_phase_list_prepare (&cube, &request, NULL));
  routes = rubix_relay_run (relay, effort, &(RubixBudget){ &request, G_MAXINT64, n_threads });
  g_assert_cmpuint (routes->len, >, 0);
  *best = g_array_index (routes, RubixRoute, 0);
  for (guint i = 0; i < routes->len; i++) {
    const RubixRoute *route = &g_array_index (routes, RubixRoute, i);
    g_autoptr (RubixAlgorithm) moves = rubix_relay_get_moves (relay, route, 0, route->length);
    g_autoptr (RubixState) end = rubix_state_copy (state);

    rubix_algorithm_apply (moves, end);
    g_assert_true (rubix_state_is_solved (end));
    g_assert_cmpuint (route->length, >=, best->length);
  }
  return best->length;
}

static void
test_routes (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("3");
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  guint narrow = 0, wide = 0;

  for (guint i = 0; i < 10; i++) {
    g_autoptr (RubixState) state = test_random_state (puzzle, random);
    RubixRoute one, three;

    narrow += run (state, 0.3, 1, &one);
    wide += run (state, 4, 1, &one);
    run (state, 4, 3, &three);
    g_assert_cmpuint (one.length, ==, three.length);
    g_assert_cmpint (memcmp (one.turns, three.turns, one.length), ==, 0);
  }
  g_assert_cmpuint (wide, <, narrow);
  g_assert_cmpuint (wide, <=, 225);
}

static void
test_near_states (void)
{
  static const char *const scrambles[] = { "", "F", "R2", "F R U", "U R2 D' B2" };
  g_autoptr (RubixPuzzle) puzzle = test_open ("3");

  for (guint i = 0; i < G_N_ELEMENTS (scrambles); i++) {
    g_autoptr (RubixAlgorithm) moves = test_parse (puzzle, scrambles[i]);
    g_autoptr (RubixState) state = test_apply (puzzle, scrambles[i]);
    RubixRoute route;

    g_assert_cmpuint (run (state, 1, 1, &route), ==, rubix_algorithm_get_length (moves));
  }
}

static void
test_giving_up (void)
{
  static const RubixPhaseList never_built = {
    "3x3x3",
    "test-canceled",
    .phases = { { .turns = "U D R L F B", .tables = { { &flips } }, .megabytes = 1 } },
  };
  g_autoptr (RubixPuzzle) puzzle = test_open ("3");
  g_autoptr (RubixState) state = test_apply (puzzle, "F R U");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  const RubixRequest request = { state, .cancellable = cancellable };
  g_autoptr (GArray) schemes = rubix_state_find_goals (state, NULL);
  g_autoptr (RubixRelay) relay = rubix_relay_new (&cube, state, schemes);
  g_autoptr (GArray) late = NULL;
  g_autoptr (GArray) canceled = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_true (rubix_phase_list_prepare (&cube, &request, NULL));
  late = rubix_relay_run (relay, 1, &(RubixBudget){ &request, g_get_monotonic_time (), 1 });
  g_assert_cmpuint (late->len, ==, 0);
  g_cancellable_cancel (cancellable);
  canceled = rubix_relay_run (relay, 1, &(RubixBudget){ &request, G_MAXINT64, 1 });
  g_assert_cmpuint (canceled->len, ==, 0);
  g_assert_false (rubix_phase_list_prepare (&never_built, &request, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_false (rubix_phase_list_is_ready (&never_built));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/phases/counts", test_counts);
  test_add ("/phases/turning-agrees-with-reading", test_turning_agrees_with_reading);
  test_add ("/phases/other-subgroups-are-refused", test_other_subgroups_are_refused);
  test_add ("/phases/scores-lead-to-the-goal", test_scores_lead_to_the_goal);
  test_add ("/phases/perimeter", test_perimeter);
  test_add ("/phases/routes", test_routes);
  test_add ("/phases/near-states", test_near_states);
  test_add ("/phases/giving-up", test_giving_up);
  return g_test_run ();
}
