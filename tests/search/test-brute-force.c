/* The search is checked against plain enumerations of moves on the engine's colors. */

#include "base/hash.h"
#include "search/finder.h"
#include "support.h"

typedef struct {
  const char *puzzle, *generators;
  guint longest;
} Row;

/* Each has at most some thousands of positions. */
static const Row small_groups[] = {
  { "2", "R2,U2,F2", 7 },        { "3", "R2,U2", 14 },           { "3", "M2,E2,S2,U2", 6 },
  { "1x3x3", "U2,D2,F2,B2", 7 }, { "1x2x5", "U2,F2,Fw2,B2", 6 }, { "4", "2R2,U2,Rw2", 7 },
  { "3", "M,S,E", 4 },           { "1x1x4", "F,Fw,B", 4 },       { "pyraminx", "U,l", 5 },
  { "megaminx", "U,D", 4 },      { "2", "R2,x,y", 4 },
};

static const Row large_groups[] = {
  { "2", "R,U,F", 4 },     { "3", "R,L,U,M", 4 },        { "4", "R,Rw,U,2L", 4 },
  { "skewb", "R,U,L", 5 }, { "dino", "UFR,UBR,UFL", 5 }, { "megaminx", "R,U,D", 3 },
  { "fto", "R,U,F,D", 5 }, { "5", "Rw,U,3Fw,Lw2", 4 },
};

typedef struct {
  const RubixPuzzle *puzzle;
  const GPtrArray *generators;
  const RubixGoal *goal;
  RubixMetric metric;
  RubixState *state;
  GArray *made; /* generators */
  GPtrArray *found;
} Enumeration;

static gboolean
commute (const Enumeration *self, guint a, guint b)
{
  g_autoptr (RubixPermutation) first =
      rubix_permutation_new_effect (self->puzzle, self->generators->pdata[a]);
  g_autoptr (RubixPermutation) second =
      rubix_permutation_new_effect (self->puzzle, self->generators->pdata[b]);

  for (guint i = 0; i < first->size; i++)
    if (first->images[second->images[i]] != second->images[first->images[i]])
      return FALSE;
  return TRUE;
}

static gboolean
may_follow (const Enumeration *self, guint generator)
{
  for (guint i = self->made->len; i-- > 0;) {
    const guint earlier = g_array_index (self->made, guint, i);

    if (!commute (self, earlier, generator))
      return TRUE;
    if (earlier >= generator)
      return FALSE;
  }
  return TRUE;
}

static void
enumerate (Enumeration *self, const RubixAlgorithm *made, guint left)
{
  if (rubix_goal_is_met (self->goal, self->state)) {
    if (left == 0)
      g_ptr_array_add (self->found, rubix_algorithm_to_text (made, self->puzzle));
    return;
  }
  for (guint i = 0; i < self->generators->len && left > 0; i++) {
    const RubixMove step = rubix_algorithm_get_move (self->generators->pdata[i], 0);

    if (!may_follow (self, i))
      continue;
    g_array_append_val (self->made, i);
    for (RubixMove move = step; move.amount != 0;
         move = rubix_puzzle_with_amount (self->puzzle, move, move.amount + step.amount)) {
      const guint length = self->metric == RUBIX_METRIC_QTM ? (guint) abs (move.amount) : 1;
      g_autoptr (RubixAlgorithm) longer = rubix_algorithm_copy (made);

      rubix_algorithm_append (longer, move);
      rubix_state_turn (self->state, move);
      if (length <= left)
        enumerate (self, longer, left - length);
      rubix_state_turn (self->state, rubix_move_invert (move));
    }
    g_array_set_size (self->made, self->made->len - 1);
  }
}

static gboolean
found_cb (const RubixAlgorithm *moves, guint length, gpointer data)
{
  const Enumeration *self = data;

  g_ptr_array_add (self->found, rubix_algorithm_to_text (moves, self->puzzle));
  return TRUE;
}

static RubixState *
mix (const RubixState *start, const GPtrArray *generators, guint n_moves, GRand *random)
{
  RubixState *state = rubix_state_copy (start);

  for (guint i = 0; i < n_moves; i++)
    rubix_algorithm_apply (generators->pdata[g_rand_int (random) % generators->len], state);
  return state;
}

/* Solved, @model in any grip, or its pattern with some stickers or whole pieces left out. */
static RubixGoal *
draw_goal (const RubixState *model, guint kind, GRand *random)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (model);
  const RubixScheme usual = rubix_scheme_get_usual ();
  const guint32 seed = g_rand_int (random), share = 1 + g_rand_int (random) % 7;
  RubixGoal *goal;

  if (kind < 2)
    return kind == 0 ? NULL : rubix_goal_new_state (model);
  goal = rubix_goal_new_pattern (puzzle, &usual);
  for (guint i = 0; i < rubix_puzzle_count_stickers (puzzle); i++) {
    const guint unit = kind == 2 ? i : rubix_puzzle_get_sticker (puzzle, i)->piece;

    if (rubix_hash_thoroughly ((guint64) seed + unit) % 8 < share)
      goal->pattern[i] = 1U << rubix_state_get_color (model, i);
  }
  return goal;
}

static void
test_solutions (gconstpointer data)
{
  const Row *row = data;
  g_autoptr (RubixPuzzle) puzzle = test_open (row->puzzle);
  g_autoptr (GPtrArray) generators =
      rubix_algorithm_parse_list (puzzle, row->generators, NULL, NULL);
  g_autoptr (RubixState) solved = rubix_state_new_solved (puzzle);
  g_autoptr (GRand) random = g_rand_new_with_seed (g_str_hash (row->generators));
  guint n_found = 0;

  for (guint round = 0; round < (g_test_slow () ? 64 : 8); round++) {
    const RubixMetric metric = round / 4 % 2 == 0 ? RUBIX_METRIC_HTM : RUBIX_METRIC_QTM;
    g_autoptr (RubixFinder) finder = rubix_finder_new (puzzle, generators, metric, 0, NULL);
    g_autoptr (RubixState) model = mix (solved, generators, round % 4 == 0 ? 0 : 30, random);
    g_autoptr (RubixState) state = mix (model, generators, 3, random);
    g_autoptr (RubixGoal) goal = draw_goal (model, round % 4, random);
    g_autoptr (GArray) made = g_array_new (FALSE, FALSE, sizeof (guint));
    g_autoptr (RubixAlgorithm) none = rubix_algorithm_new ();
    g_autoptr (GPtrArray) expected = g_ptr_array_new_with_free_func (g_free);
    g_autoptr (GPtrArray) found = g_ptr_array_new_with_free_func (g_free);
    Enumeration plain = { puzzle, generators, goal, metric, state, made, expected };
    const RubixRequest request = { state, goal, .bounded = TRUE, .max_length = row->longest };

    for (guint length = 0; length <= row->longest; length++)
      enumerate (&plain, none, length);
    plain.found = found;
    g_assert_cmpint (
        rubix_finder_run (finder, &request, &(RubixQuery){ 0, found_cb, &plain }, NULL), ==,
        RUBIX_SEARCH_COMPLETE);
    g_assert_cmpuint (found->len, ==, expected->len);
    for (guint i = 0; i < found->len; i++)
      g_assert_cmpstr (found->pdata[i], ==, expected->pdata[i]);
    n_found += found->len;
  }
  g_assert_cmpuint (n_found, >, 0);
}

static GPtrArray *
list_positions (const RubixState *start, const GPtrArray *generators)
{
  GPtrArray *states = g_ptr_array_new_with_free_func ((GDestroyNotify) rubix_state_free);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  g_ptr_array_add (states, rubix_state_copy (start));
  for (guint i = 0; i < states->len; i++)
    for (guint j = 0; j < generators->len; j++) {
      g_autoptr (RubixState) next = rubix_state_copy (states->pdata[i]);

      rubix_algorithm_apply (generators->pdata[j], next);
      if (g_hash_table_add (seen, rubix_state_to_text (next, NULL)))
        g_ptr_array_add (states, g_steal_pointer (&next));
    }
  return states;
}

/* The goal's model is a few moves of any kind away, so that it is sometimes in the group. */
static void
test_refusals (gconstpointer data)
{
  const Row *row = data;
  g_autoptr (RubixPuzzle) puzzle = test_open (row->puzzle);
  g_autoptr (GPtrArray) generators =
      rubix_algorithm_parse_list (puzzle, row->generators, NULL, NULL);
  g_autoptr (RubixFinder) finder = rubix_finder_new (puzzle, generators, RUBIX_METRIC_HTM, 0, NULL);
  g_autoptr (GRand) random = g_rand_new_with_seed (g_str_hash (row->generators));

  for (guint round = 0; round < (g_test_slow () ? 400 : 24); round++) {
    g_autoptr (RubixAlgorithm) setup = test_random_algorithm (puzzle, round % 3, random);
    g_autoptr (RubixState) model = rubix_state_new_solved (puzzle);
    g_autoptr (RubixState) state = mix (model, generators, 20, random);
    g_autoptr (RubixGoal) goal = draw_goal (model, round % 4, random);
    g_autoptr (GPtrArray) positions = NULL;
    g_autoptr (RubixAlgorithm) moves = NULL;
    g_autoptr (GError) error = NULL;
    gboolean is_reachable = FALSE;

    rubix_algorithm_apply (setup, state);
    positions = list_positions (state, generators);
    for (guint i = 0; i < positions->len && !is_reachable; i++)
      is_reachable = rubix_goal_is_met (goal, positions->pdata[i]);
    rubix_finder_find (finder, &(RubixRequest){ state, goal }, &moves, &error);
    g_assert_cmpint (moves != NULL, ==, is_reachable);
    if (!is_reachable)
      g_assert_error (error, RUBIX_ERROR, RUBIX_ERROR_UNREACHABLE);
  }
}

static void
add_rows (const char *name, const Row *rows, guint n_rows, GTestDataFunc func)
{
  for (guint i = 0; i < n_rows; i++) {
    g_autofree char *path =
        g_strdup_printf ("/brute-force/%s/%s/%s", name, rows[i].puzzle, rows[i].generators);

    test_add_with_data (path, &rows[i], func);
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  add_rows ("solutions", small_groups, G_N_ELEMENTS (small_groups), test_solutions);
  add_rows ("solutions", large_groups, G_N_ELEMENTS (large_groups), test_solutions);
  add_rows ("refusals", small_groups, G_N_ELEMENTS (small_groups), test_refusals);
  return g_test_run ();
}
