/* What the methods claim is checked against a plain breadth-first search of the colors. */

#include "notation/metrics.h"
#include "search/goal/goal-text.h"
#include "solve/general/general.h"
#include "solve/registry.h"
#include "solve/solve.h"
#include "solve/specialists/specialists.h"
#include "support.h"
#include "theory/grips.h"

static GBytes *
get_colors (const RubixState *state)
{
  return g_bytes_new_take (rubix_state_dup_colors (state),
                           rubix_puzzle_count_stickers (rubix_state_get_puzzle (state)));
}

/* Turns of the layers on the near side of each cut, and if @whole, of the whole puzzle. */
static RubixAlgorithm *
list_moves (const RubixPuzzle *puzzle, gboolean whole)
{
  RubixAlgorithm *moves = rubix_algorithm_new ();

  for (guint i = 0; i < rubix_puzzle_count_axes (puzzle); i++) {
    const RubixAxis *axis = rubix_puzzle_get_axis (puzzle, i);

    for (guint last = 0; last < axis->n_layers; last++)
      for (guint amount = axis->step; amount < axis->order; amount += axis->step)
        if (whole == (last + 1 == axis->n_layers))
          rubix_algorithm_append (moves,
                                  (RubixMove){ (guint8) i, 0, (guint8) last, (gint8) amount });
  }
  return moves;
}

typedef struct {
  GPtrArray *positions; /* of GBytes, nearest first */
  GHashTable *distances;
} Census;

static void
census_clear (Census *self)
{
  g_hash_table_unref (self->distances);
  g_ptr_array_unref (self->positions);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Census, census_clear)

static void
record (Census *self, const RubixState *state, guint distance)
{
  g_autoptr (GBytes) colors = get_colors (state);

  if (!g_hash_table_contains (self->distances, colors)) {
    g_hash_table_insert (self->distances, colors, GUINT_TO_POINTER (distance));
    g_ptr_array_add (self->positions, g_steal_pointer (&colors));
  }
}

static RubixState *
recall (const Census *self, const RubixPuzzle *puzzle, guint index, guint *distance)
{
  *distance =
      GPOINTER_TO_UINT (g_hash_table_lookup (self->distances, self->positions->pdata[index]));
  return rubix_state_new (puzzle, g_bytes_get_data (self->positions->pdata[index], NULL));
}

/* How far the nearest @most positions are from @goal, in any grip. */
static Census
take_census (const RubixState *goal, guint most)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (goal);
  Census self = { g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref),
                  g_hash_table_new (g_bytes_hash, g_bytes_equal) };

  record (&self, goal, 0);
  for (guint cost = 0; cost <= 1; cost++) {
    g_autoptr (RubixAlgorithm) moves = list_moves (puzzle, cost == 0);

    for (guint i = 0; i < self.positions->len && self.positions->len < most; i++) {
      guint distance;
      g_autoptr (RubixState) state = recall (&self, puzzle, i, &distance);

      for (guint j = 0; j < rubix_algorithm_get_length (moves); j++) {
        rubix_algorithm_seek (moves, state, j, j + 1);
        record (&self, state, distance + cost);
        rubix_algorithm_seek (moves, state, j + 1, j);
      }
    }
  }
  return self;
}

static void
assert_nothing_cancels (const RubixAlgorithm *moves)
{
  for (guint i = 1; i < rubix_algorithm_get_length (moves); i++)
    g_assert_false (rubix_move_same_layers (rubix_algorithm_get_move (moves, i - 1),
                                            rubix_algorithm_get_move (moves, i)));
}

static RubixSolution *
solve_by (const char *method, const RubixRequest *request, GError **error)
{
  g_autoptr (RubixState) state = rubix_state_copy (request->state);
  RubixSolution *solution = rubix_method_solve (
      rubix_method_find (rubix_state_get_puzzle (state), method, NULL), request, error);

  if (solution != NULL) {
    rubix_algorithm_apply (rubix_solution_get_moves (solution), state);
    g_assert_true (rubix_goal_is_met (request->goal, state));
    assert_nothing_cancels (rubix_solution_get_moves (solution));
  }
  return solution;
}

/* With no @goal, it is solved. @bound may be G_MAXUINT for none. */
static RubixSolution *
solve (const RubixState *state, const RubixState *goal, guint bound, GError **error)
{
  g_autoptr (RubixGoal) wanted = goal != NULL ? rubix_goal_new_state (goal) : NULL;

  return solve_by (
      "fast", &(RubixRequest){ state, wanted, .bounded = bound != G_MAXUINT, .max_length = bound },
      error);
}

static guint
measure (const RubixSolution *solution, const RubixState *state)
{
  g_assert_nonnull (solution);
  return rubix_algorithm_count_turns (rubix_solution_get_moves (solution),
                                      rubix_state_get_puzzle (state), G_MAXUINT);
}

static void
assert_proven (const RubixState *state, const RubixState *goal, guint distance)
{
  g_autoptr (RubixSolution) solution = solve (state, goal, distance, NULL);
  GError *error = NULL;

  g_assert_cmpuint (measure (solution, state), ==, distance);
  g_assert_true (rubix_solution_is_optimal (solution));
  if (distance > 0) {
    g_assert_null (solve (state, goal, distance - 1, &error));
    test_assert_refusal (&error, "limit", "proven");
  }
}

static void
test_proofs (gconstpointer name)
{
  g_autoptr (RubixPuzzle) puzzle = test_open (name);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (RubixState) goal = test_random_state (puzzle, random);
  g_auto (Census) census = take_census (goal, g_test_slow () ? 100000 : 3000);

  /* Each is about twice as far down the list as the next, so every distance has its turn. */
  for (guint index = census.positions->len - 1; index > 0; index /= 2) {
    guint distance;
    g_autoptr (RubixState) state = recall (&census, puzzle, index, &distance);

    assert_proven (state, goal, distance);
  }
}

static void
test_look_alikes (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("1x4x4");
  g_autoptr (RubixState) state = test_apply (puzzle, "F2 U2 F2 B2 Fw2 Uw2 U2");
  g_autoptr (RubixState) goal = test_apply (puzzle, "F2 U2 F2 B2 Fw2 Uw2 U2 F2");

  assert_proven (state, goal, 1);
}

static void
test_shortcuts (void)
{
  static const struct {
    const char *puzzle, *way;
    guint length;
  } rows[] = {
    { "4", "y", 0 },           { "4", "Rw U x F' Uw2", 4 },
    { "5", "2R 2-3Uw F'", 3 }, { "20", "R 7Uw 3Fw L", 4 },
    { "42", "R 7Uw", 2 },      { "3x4x5", "2F2 U2", 2 },
    { "fto", "R U' F", 3 },    { "helicopter", "UF UR", 2 },
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (RubixPuzzle) puzzle = test_open (rows[i].puzzle);
    g_autoptr (RubixAlgorithm) way = test_parse (puzzle, rows[i].way);
    g_autoptr (RubixState) state = test_random_state (puzzle, random);
    g_autoptr (RubixState) goal = rubix_state_copy (state);
    g_autoptr (RubixSolution) solution = NULL;

    rubix_algorithm_apply (way, goal);
    solution = solve (state, goal, G_MAXUINT, NULL);
    g_assert_cmpuint (measure (solution, state), ==, rows[i].length);
  }
}

/* Either side of any cut may turn, so the grip changes too. */
static void
turn_outer_blocks (RubixState *state, guint n_turns, GRand *random)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);

  for (guint made = 0; made < n_turns;) {
    const RubixMove move = test_random_move (puzzle, random);

    if ((move.first == 0) !=
        (move.last + 1U == rubix_puzzle_get_axis (puzzle, move.axis)->n_layers)) {
      rubix_state_turn (state, move);
      made++;
    }
  }
}

static void
test_never_the_long_way (gconstpointer name)
{
  g_autoptr (RubixPuzzle) puzzle = test_open (name);
  g_autoptr (GRand) random = g_rand_new_with_seed (4);

  for (guint round = 0; round < (g_test_slow () ? 200 : 12); round++) {
    const guint n_turns = round < 8 ? 1 + round / 2 : 5;
    g_autoptr (RubixState) goal = round % 2 == 1 ? test_random_state (puzzle, random) : NULL;
    g_autoptr (RubixState) state =
        goal != NULL ? rubix_state_copy (goal) : rubix_state_new_solved (puzzle);
    g_autoptr (RubixSolution) solution = NULL;

    turn_outer_blocks (state, n_turns, random);
    solution = solve (state, goal, G_MAXUINT, NULL);
    g_assert_nonnull (solution);
    g_assert_cmpuint (rubix_algorithm_measure (rubix_solution_get_moves (solution), puzzle).htm, <=,
                      n_turns);
  }
}

/* A specialist leaves far goals to the general solver. */
static const RubixMethod *
find_aiming_method (const RubixPuzzle *puzzle)
{
  return rubix_specialists_method.applies_to (puzzle)
             ? &rubix_general_method
             : rubix_method_find (puzzle, RUBIX_DEFAULT_METHOD, NULL);
}

/* A far goal takes about as many moves as solving does, and not as many as solving twice. */
static void
test_far_goals (gconstpointer name)
{
  g_autoptr (RubixPuzzle) puzzle = test_open (name);
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  guint64 direct = 0, by_way_of_solved = 0;

  for (guint round = 0; round < (g_test_slow () ? 10 : 1); round++) {
    g_autoptr (RubixState) state = test_random_state (puzzle, random);
    g_autoptr (RubixState) goal = test_random_state (puzzle, random);
    g_autoptr (RubixSolution) reached = solve (state, goal, G_MAXUINT, NULL);
    g_autoptr (RubixSolution) solved =
        rubix_method_solve (find_aiming_method (puzzle), &(RubixRequest){ state }, NULL);

    direct += measure (reached, state);
    by_way_of_solved += 2 * (guint64) measure (solved, state);
  }
  g_assert_cmpuint (5 * direct, <, 4 * by_way_of_solved);
}

static void
law_reaches_goals (const RubixPuzzle *puzzle, GRand *random)
{
  g_autoptr (RubixState) state = test_random_state (puzzle, random);
  g_autoptr (RubixState) goal = test_random_state (puzzle, random);
  g_autoptr (GError) error = NULL;
  g_autoptr (RubixSolution) solution = solve (state, goal, G_MAXUINT, &error);

  g_assert_no_error (error);
}

static void
test_whole_states (gconstpointer name)
{
  g_autoptr (RubixPuzzle) puzzle = test_open (name);
  g_autoptr (GRand) random = g_rand_new_with_seed (7);

  law_reaches_goals (puzzle, random);
}

static void
test_patterns (void)
{
  static const struct {
    const char *puzzle, *method, *goal;
    gboolean is_proven;
  } rows[] = {
    { "3", "fast", "cross", TRUE },
    { "3", "optimal", "xcross", TRUE },
    { "2", "fast", "????????????UUUU????????", TRUE },
    { "3", "beginner", "oll", FALSE },
    { "4", "fast", "centers", FALSE },
    { "4", "fast",
      "DDDDDDDDDDDDDDDD????????????????BBBBBBBBBBBBBBBB????????????????LLLLLLLLLLLLLLLL????????????"
      "????",
      FALSE },
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (6);

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (RubixPuzzle) puzzle = test_open (rows[i].puzzle);
    g_autoptr (RubixState) state = test_random_state (puzzle, random);
    g_autoptr (RubixGoal) goal = NULL;
    g_autoptr (RubixSolution) solution = NULL;
    RubixRequest request = { state, .time_ms = rows[i].is_proven ? 0 : 20 };
    GError *error = NULL;

    g_assert_true (rubix_goal_parse (rows[i].goal, state, NULL, NULL, &goal, NULL));
    request.goal = goal;
    solution = solve_by (rows[i].method, &request, NULL);
    request.max_length = measure (solution, state) - 1;
    request.bounded = TRUE;
    g_assert_cmpint (rubix_solution_is_optimal (solution), ==, rows[i].is_proven);
    if (rows[i].is_proven) {
      g_assert_null (solve_by (rows[i].method, &request, &error));
      test_assert_refusal (&error, "limit", "proven");
    }
  }
}

static void
test_merges_across_steps (void)
{
  static const char *const steps[] = { "R U F'", "F", "D U' B", "F B", "L" };
  g_autoptr (RubixPuzzle) puzzle = test_open ("3");
  g_autoptr (RubixSolution) solution = rubix_solution_new ();
  g_autoptr (RubixSolution) merged = NULL;
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (steps); i++) {
    g_autoptr (RubixAlgorithm) moves = test_parse (puzzle, steps[i]);

    rubix_solution_add_step (solution, steps[i], "", "", moves);
  }
  merged = rubix_solution_merge_moves (solution, puzzle);
  for (guint i = 0; i < rubix_solution_count_steps (merged); i++) {
    g_autofree char *moves =
        rubix_algorithm_to_text (rubix_solution_get_step (merged, i)->moves, puzzle);

    g_string_append_printf (text, "[%s]", moves);
  }
  g_assert_cmpstr (text->str, ==, "[R][D B2][F][L]");
}

static void
test_bound_is_met (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("4x4x5");
  g_autoptr (RubixState) state = test_apply (puzzle, "R2 B2 U2 L2");
  g_autoptr (RubixSolution) solution = solve (state, NULL, 4, NULL);

  g_assert_cmpuint (measure (solution, state), <=, 4);
}

/* A Dino can be solved into its mirror image, so its two ends may be solved into different ones. */
static void
test_mirror_images (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("dino");
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  for (guint i = 0; i < (g_test_slow () ? 12 : 2); i++) {
    g_autoptr (RubixState) state = test_random_state (puzzle, random);
    g_autoptr (RubixState) goal = test_random_state (puzzle, random);
    g_autoptr (RubixSolution) solution = solve (state, goal, G_MAXUINT, NULL);

    g_assert_nonnull (solution);
  }
}

static void
test_other_scheme (void)
{
  static const char *const names[] = { "2", "3", "4x1x4", "2x3x4" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autoptr (RubixPuzzle) puzzle = test_open (names[i]);
    g_autoptr (RubixState) state = test_apply (puzzle, "R2 F2");
    g_autofree guint8 *colors = rubix_state_dup_colors (state);
    g_autoptr (RubixState) goal = NULL;
    GError *error = NULL;

    for (guint sticker = 0; sticker < rubix_puzzle_count_stickers (puzzle); sticker++)
      if (colors[sticker] % 3 == 0)
        colors[sticker] = (guint8) (3 - colors[sticker]);
    goal = rubix_state_new (puzzle, colors);
    g_assert_null (solve (state, goal, G_MAXUINT, &error));
    test_assert_refusal (&error, "unreachable", "another color scheme");
  }
}

static void
add_for_each (const char *path, const char *const *names, GTestDataFunc func)
{
  for (; *names != NULL; names++) {
    g_autofree char *own = g_strjoin ("/", path, *names, NULL);

    test_add_with_data (own, *names, func);
  }
}

int
main (int argc, char **argv)
{
  static const char *const rows[][2] = {
    { "/reach/proofs/1x4x4", "1x4x4" },
    { "/reach/proofs/3x5x1", "3x5x1" },
    { "/reach/proofs/1x2x5", "1x2x5" },
    { "/reach/proofs/1x3x3", "1x3x3" },
    { "/reach/proofs/1x1x5", "1x1x5" },
    { "/reach/proofs/2x2x3", "2x2x3" },
    { "/reach/proofs/3x3x3", "3x3x3" },
    { "/reach/proofs/pyraminx", "pyraminx" },
    { "/reach/proofs/tips-and-look-alikes", "t e 0.866 v 2" },
  };

  test_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    test_add_with_data (rows[i][0], rows[i][1], test_proofs);
  test_add ("/reach/look-alikes", test_look_alikes);
  test_add ("/reach/shortcuts", test_shortcuts);
  add_for_each ("/reach/never-the-long-way",
                (const char *[]){ "3", "4", "5", "6", "7", "3x3x4", "3x4x5", "2x6x7", "dino", "fto",
                                  "helicopter", "master-pyraminx", "megaminx", "gigaminx", NULL },
                test_never_the_long_way);
  add_for_each ("/reach/far-goals", (const char *[]){ "4", "5", "6", "4x4x5", "fto", NULL },
                test_far_goals);
  add_for_each ("/reach/whole-states",
                (const char *[]){ "1x1x6", "2x3x4", "3x3x4", "1x6x7", "4x6x6", "skewb",
                                  "helicopter", "master-pyraminx", NULL },
                test_whole_states);
  if (g_test_slow ())
    test_add_law ("/reach/any-puzzle", law_reaches_goals);
  test_add ("/reach/patterns", test_patterns);
  test_add ("/reach/merges-across-steps", test_merges_across_steps);
  test_add ("/reach/bound-is-met", test_bound_is_met);
  test_add ("/reach/mirror-images", test_mirror_images);
  test_add ("/reach/other-scheme", test_other_scheme);
  return g_test_run ();
}
