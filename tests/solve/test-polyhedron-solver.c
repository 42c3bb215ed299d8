#include "check/decomposition.h"
#include "solve/general/general.h"
#include "solve/polyhedra/opening.h"
#include "solve/polyhedra/word-symmetries.h"
#include "solve/solve.h"
#include "support.h"
#include "theory/points.h"

/* Far longer than any test takes, so that only a bound or a cancellation can end the search. */
#define AN_HOUR 3600000

typedef struct {
  const RubixState *state;
  GArray *lengths;           /* of the solutions that were reported */
  GCancellable *cancellable; /* if not NULL, the first of them cancels it */
} Reports;

static guint
count_turns (const RubixAlgorithm *moves, const RubixState *state)
{
  return rubix_algorithm_count_turns (moves, rubix_state_get_puzzle (state), G_MAXUINT);
}

static void
assert_reaches (const RubixAlgorithm *moves, const RubixState *start, const RubixGoal *goal)
{
  g_autoptr (RubixState) state = rubix_state_copy (start);

  rubix_algorithm_apply (moves, state);
  g_assert_true (rubix_goal_is_met (goal, state));
}

/* Returns the length. */
static guint
assert_solves (const RubixRequest *request)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RubixSolution) solution = rubix_solution_new ();

  g_assert_true (rubix_general_solve (request, solution, &error));
  assert_reaches (rubix_solution_get_moves (solution), request->state, request->goal);
  return count_turns (rubix_solution_get_moves (solution), request->state);
}

static void
test_lengths (void)
{
  static const struct {
    const char *name;
    guint mean;
    gboolean is_slow;
  } cases[] = {
    { "megaminx", 86 },        { "pentultimate", 70 },       { "gigaminx", 360, TRUE },
    { "big-chop", 450, TRUE }, { "master-skewb", 70, TRUE },
  };
  const guint n_states = g_test_slow () ? 5 : 1;

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (RubixPuzzle) puzzle = test_open (cases[i].name);
    g_autoptr (GRand) random = g_rand_new_with_seed (1);
    guint total = 0;

    for (guint j = 0; j < n_states && (g_test_slow () || !cases[i].is_slow); j++) {
      g_autoptr (RubixState) state = test_random_state (puzzle, random);

      total += assert_solves (&(RubixRequest){ state });
    }
    g_assert_cmpuint (total / n_states, <=, cases[i].mean);
  }
}

/* Its 3-cycles are long and hard to find. Without them a solution has tens of thousands of moves.
 */
static void
test_deep_cuts (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("d v 0.13");
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (RubixState) state = test_random_state (puzzle, random);

  g_assert_cmpuint (assert_solves (&(RubixRequest){ state }), <, 3000);
}

static void
test_same_answer (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("helicopter");
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  g_autoptr (RubixState) state = test_random_state (puzzle, random);
  char *texts[2];

  for (guint i = 0; i < 2; i++) {
    g_autoptr (RubixSolution) solution = rubix_method_solve (
        &rubix_general_method, &(RubixRequest){ state, .threads = i + 1 }, NULL);

    texts[i] = rubix_algorithm_to_text (rubix_solution_get_moves (solution), puzzle);
  }
  g_assert_cmpstr (texts[0], ==, texts[1]);
  g_free (texts[0]);
  g_free (texts[1]);
}

/* With look-alikes, the solver itself must aim at the goal. */
static void
test_goals (void)
{
  static const char *const names[] = { "helicopter", "master-skewb" };
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autoptr (RubixPuzzle) puzzle = test_open (names[i]);
    g_autoptr (RubixState) state = test_random_state (puzzle, random);
    g_autoptr (RubixState) wanted = test_random_state (puzzle, random);
    g_autoptr (RubixGoal) goal = rubix_goal_new_state (wanted);

    g_assert_cmpuint (assert_solves (&(RubixRequest){ state, goal }), <, 75);
    assert_solves (&(RubixRequest){ state, goal, .time_ms = 50, .threads = 2 });
  }
}

static void
test_light_scrambles (void)
{
  static const char *const names[] = { "master-skewb", "pentultimate" };
  g_autoptr (GRand) random = g_rand_new_with_seed (9);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autoptr (RubixPuzzle) puzzle = test_open (names[i]);
    g_autoptr (RubixDecomposition) decomposition = rubix_decomposition_get (puzzle);
    g_autoptr (RubixWord) word = rubix_word_new_random (decomposition->core, 9, random);
    g_autoptr (RubixState) state = rubix_state_new_solved (puzzle);

    for (guint j = 0; j < word->len; j++)
      rubix_state_turn (state, decomposition->core->turns[rubix_word_get (word, j)].move);
    g_assert_cmpuint (assert_solves (&(RubixRequest){ state, .time_ms = 1 }), <=, word->len);
  }
}

static void
progress_cb (const RubixProgress *progress, gpointer data)
{
  const Reports *reports = data;

  if (progress->best != NULL) {
    const guint length = count_turns (progress->best, reports->state);

    assert_reaches (progress->best, reports->state, NULL);
    g_array_append_val (reports->lengths, length);
    g_cancellable_cancel (reports->cancellable);
  }
}

static void
test_time (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("master-skewb");
  g_autoptr (GRand) random = g_rand_new_with_seed (4);
  g_autoptr (RubixState) state = test_random_state (puzzle, random);
  g_autoptr (GArray) lengths = g_array_new (FALSE, FALSE, sizeof (guint));
  const guint first = assert_solves (&(RubixRequest){ state, .time_ms = 1 });
  const guint last = assert_solves (&(RubixRequest){
      state, .bounded = TRUE, .max_length = first - 2, .time_ms = AN_HOUR, .threads = 2,
      .progress_func = progress_cb, .progress_data = &(Reports){ state, lengths } });

  g_assert_cmpuint (last, <=, first - 2);
  g_assert_cmpuint (g_array_index (lengths, guint, 0), ==, first);
  g_assert_cmpuint (g_array_index (lengths, guint, lengths->len - 1), ==, last);
  for (guint i = 1; i < lengths->len; i++)
    g_assert_cmpuint (g_array_index (lengths, guint, i), <=, g_array_index (lengths, guint, i - 1));
}

static void
test_cancel (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("master-skewb");
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  g_autoptr (RubixState) state = test_random_state (puzzle, random);
  g_autoptr (GArray) lengths = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  const RubixRequest request = { state, .time_ms = AN_HOUR, .cancellable = cancellable,
                                 .progress_func = progress_cb,
                                 .progress_data = &(Reports){ state, lengths, cancellable } };

  g_assert_null (rubix_method_solve (&rubix_general_method, &request, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpuint (lengths->len, ==, 1);
}

static RubixEncoding *
encode_all (const RubixSubpuzzle *core)
{
  g_autofree guint *costs = g_new (guint, core->n_orbits);

  for (guint i = 0; i < core->n_orbits; i++)
    costs[i] = core->orbits[i].n_points > 1 ? RUBIX_COST_OF_MOVE + i : 0;
  return rubix_encoding_new (core, costs, core->goal);
}

/* Along a random walk, every child's score is what scoring it afresh gives. */
static void
test_scores (void)
{
  static const char *const names[] = { "megaminx", "gigaminx", "helicopter", "master-pyraminx" };
  g_autoptr (GRand) random = g_rand_new_with_seed (6);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autoptr (RubixPuzzle) puzzle = test_open (names[i]);
    g_autoptr (RubixDecomposition) decomposition = rubix_decomposition_get (puzzle);
    g_autoptr (RubixEncoding) encoding = encode_all (decomposition->core);
    g_autoptr (RubixHeuristic) heuristic = rubix_heuristic_new (encoding);
    guint8 position[RUBIX_MAX_POSITION], child[RUBIX_MAX_POSITION] = { 0 };
    RubixScores scores[32];

    rubix_encoding_read (encoding, decomposition->core->goal, position);
    g_assert_cmpuint (rubix_heuristic_score (heuristic, position), ==, 0);
    g_assert_cmpuint (rubix_encoding_estimate (encoding, position), ==, 0);
    for (guint step = 0; step < 40; step++) {
      const guint next = (guint) g_rand_int_range (random, 0, (int) encoding->turns->len);

      rubix_heuristic_score_children (heuristic, position,
                                      rubix_heuristic_score (heuristic, position), scores);
      for (guint turn = 0; turn < encoding->turns->len; turn++) {
        rubix_encoding_turn (encoding, position, turn, child);
        g_assert_cmpint (scores[turn / RUBIX_SCORE_LANES][turn % RUBIX_SCORE_LANES], ==,
                         rubix_heuristic_score (heuristic, child));
      }
      rubix_encoding_turn (encoding, position, next, child);
      memcpy (position, child, encoding->size);
    }
    g_assert_cmpuint (rubix_heuristic_score (heuristic, position), >, 0);
  }
}

/* This takes several levels on each side, so the two halves of the opening must be joined right. */
static void
test_opening_undoes_a_walk (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("megaminx");
  g_autoptr (RubixDecomposition) decomposition = rubix_decomposition_get (puzzle);
  const RubixSubpuzzle *core = decomposition->core;
  g_autoptr (RubixEncoding) encoding = encode_all (core);
  g_autoptr (RubixHeuristic) heuristic = rubix_heuristic_new (encoding);
  g_autoptr (GRand) random = g_rand_new_with_seed (7);
  g_autoptr (RubixWord) walk = rubix_word_new_random (core, 18, random);
  g_autoptr (GByteArray) root = g_byte_array_set_size (g_byte_array_new (), encoding->size);
  g_autofree RubixPoint *images = g_new (RubixPoint, core->n_points);
  g_autofree guint8 *homes = g_malloc (core->n_points);
  g_autoptr (GPtrArray) openings = NULL;
  const RubixWord *best;

  rubix_word_trace (walk, core, images);
  rubix_points_carry (images, core->goal, homes, core->n_points);
  rubix_encoding_read (encoding, homes, root->data);
  openings = rubix_list_openings (&(RubixOpeningSearch){ encoding, heuristic, root, 1000 }, NULL);
  best = openings->pdata[0];
  g_assert_cmpuint (best->len, <=, walk->len);
  rubix_word_append (walk, core, best);
  rubix_word_trace (walk, core, images);
  for (guint point = 0; point < core->n_points; point++)
    g_assert_cmpuint (images[point], ==, point);
}

static guint
count_moved_points (const RubixSubpuzzle *sub, const RubixWord *word)
{
  g_autofree RubixPoint *images = g_new (RubixPoint, sub->n_points);
  guint n_moved = 0;

  rubix_word_trace (word, sub, images);
  for (guint point = 0; point < sub->n_points; point++)
    n_moved += images[point] != point;
  return n_moved;
}

static void
test_symmetries (void)
{
  static const struct {
    const char *name;
    guint count;
  } cases[] = { { "master-pyraminx", 24 }, { "fto", 48 }, { "big-chop", 120 } };
  g_autoptr (GRand) random = g_rand_new_with_seed (8);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (RubixPuzzle) puzzle = test_open (cases[i].name);
    g_autoptr (RubixDecomposition) decomposition = rubix_decomposition_get (puzzle);
    const RubixSubpuzzle *core = decomposition->core;
    g_autoptr (RubixWordSymmetries) symmetries = rubix_word_symmetries_new (core);
    g_autoptr (RubixWord) word = rubix_word_new_random (core, 5, random);

    g_assert_cmpuint (rubix_word_symmetries_count (symmetries), ==, cases[i].count);
    for (guint j = 0; j < cases[i].count; j++) {
      g_autoptr (RubixWord) image = rubix_word_symmetries_apply (symmetries, j, word, 0);

      g_assert_cmpuint (count_moved_points (core, image), ==, count_moved_points (core, word));
      g_assert_cmpuint (rubix_word_symmetries_hash (symmetries, image), ==,
                        rubix_word_symmetries_hash (symmetries, word));
    }
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/polyhedron-solver/lengths", test_lengths);
  test_add ("/polyhedron-solver/deep-cuts", test_deep_cuts);
  test_add ("/polyhedron-solver/same-answer", test_same_answer);
  test_add ("/polyhedron-solver/goals", test_goals);
  test_add ("/polyhedron-solver/light-scrambles", test_light_scrambles);
  test_add ("/polyhedron-solver/time", test_time);
  test_add ("/polyhedron-solver/cancel", test_cancel);
  test_add ("/polyhedron-solver/scores", test_scores);
  test_add ("/polyhedron-solver/opening", test_opening_undoes_a_walk);
  test_add ("/polyhedron-solver/symmetries", test_symmetries);
  return g_test_run ();
}
