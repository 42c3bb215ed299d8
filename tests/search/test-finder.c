#include "search/blocks.h"
#include "search/finder.h"
#include "search/goal/goal-text.h"
#include "support.h"

#define T_PERMUTATION "R U R' U' R' F R2 U' R' U' R U R' F'"

/* One search, with all that it needs and finds. */
typedef struct {
  RubixPuzzle *puzzle;
  RubixState *state;
  RubixGoal *goal;
  RubixFinder *finder;
  RubixRequest request;
  GPtrArray *found;
  guint counts[RUBIX_MAX_DEPTH + 1]; /* [length] */
  guint cancel_after;                /* solutions */
} Search;

static void
search_clear (Search *self)
{
  g_ptr_array_unref (self->found);
  rubix_finder_unref (self->finder);
  g_clear_pointer (&self->goal, rubix_goal_free);
  rubix_state_free (self->state);
  rubix_puzzle_unref (self->puzzle);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Search, search_clear)

/* Takes over @state. */
static void
start_from (Search *self, RubixState *state, const char *goal)
{
  g_clear_pointer (&self->state, rubix_state_free);
  g_clear_pointer (&self->goal, rubix_goal_free);
  self->request.state = self->state = state;
  g_assert_true (rubix_goal_parse (goal, state, NULL, NULL, &self->goal, NULL));
  self->request.goal = self->goal;
}

static Search
prepare (const char *puzzle, const char *setup, const char *moves, const char *goal, guint mib)
{
  Search self = { test_open (puzzle), .found = g_ptr_array_new_with_free_func (g_free) };
  g_autoptr (GPtrArray) generators =
      moves != NULL ? rubix_algorithm_parse_list (self.puzzle, moves, NULL, NULL)
                    : rubix_blocks_list_generators (self.puzzle, TRUE);

  start_from (&self, test_apply (self.puzzle, setup), goal);
  self.finder = rubix_finder_new (self.puzzle, generators, RUBIX_METRIC_HTM, mib, NULL);
  return self;
}

static gboolean
found_cb (const RubixAlgorithm *moves, guint length, gpointer data)
{
  Search *self = data;
  g_autoptr (RubixState) state = rubix_state_copy (self->state);

  rubix_algorithm_apply (moves, state);
  g_assert_true (rubix_goal_is_met (self->goal, state));
  g_ptr_array_add (self->found, rubix_algorithm_to_text (moves, self->puzzle));
  self->counts[length]++;
  if (self->found->len == self->cancel_after)
    g_cancellable_cancel (self->request.cancellable);
  return TRUE;
}

static RubixSearchEnd
run (Search *self, guint count, GError **error)
{
  g_ptr_array_set_size (self->found, 0);
  memset (self->counts, 0, sizeof self->counts);
  return rubix_finder_run (self->finder, &self->request, &(RubixQuery){ count, found_cb, self },
                           error);
}

static void
assert_counts (const guint *counts, const char *wanted)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint length = 0; length <= RUBIX_MAX_DEPTH; length++)
    if (counts[length] > 0)
      g_string_append_printf (text, "%s%u:%u", text->len > 0 ? " " : "", length, counts[length]);
  g_assert_cmpstr (text->str, ==, wanted);
}

static void
test_vectors (void)
{
  g_autoptr (GPtrArray) rows = test_read_table ("search.tsv");

  g_assert_cmpuint (rows->len, ==, 7);
  for (guint i = 0; i < rows->len; i++) {
    const char *const *row = rows->pdata[i];
    g_auto (Search) search = prepare (row[0], row[1], row[2], row[3], 0);

    search.request.bounded = TRUE;
    search.request.max_length = (guint) g_ascii_strtoull (row[4], NULL, 10);
    g_assert_cmpint (run (&search, 0, NULL), ==, RUBIX_SEARCH_COMPLETE);
    assert_counts (search.counts, row[5]);
  }
}

static void
assert_shortest (const char *goal, guint n_solutions, const char *states_by_length)
{
  g_autoptr (GPtrArray) rows = test_read_table ("random-3x3x3.txt");
  g_auto (Search) search = prepare ("3", "", NULL, goal, 0);
  guint lengths[RUBIX_MAX_DEPTH + 1] = { 0 }, total = 0;

  for (guint i = 0; i < 100; i++) {
    start_from (&search, rubix_state_parse (search.puzzle, *(GStrv) rows->pdata[i], NULL, NULL),
                goal);
    run (&search, 0, NULL);
    total += search.found->len;
    for (guint length = 0; length <= RUBIX_MAX_DEPTH; length++)
      lengths[length] += search.counts[length] > 0;
  }
  g_assert_cmpuint (total, ==, n_solutions);
  assert_counts (lengths, states_by_length);
}

static void
test_crosses (void)
{
  assert_shortest ("cross", 1284, "4:9 5:28 6:45 7:18");
  assert_shortest ("xcross", 761, "6:6 7:24 8:51 9:19");
}

/* Neither threads, nor a want of memory, nor tables left by another run change the answer. */
static void
test_order (void)
{
  static const char setup[] = "R2 U R U R' U' R' U' R' U R'";
  g_auto (Search) alone = prepare ("3", setup, "R,U", "solved", 0);
  g_auto (Search) cramped = prepare ("3", setup, "R,U", "solved", 1);

  alone.request.threads = 1;
  cramped.request.threads = 5;
  run (&alone, 5000, NULL);
  g_assert_cmpuint (alone.found->len, ==, 5000);
  for (guint count = 5000; count > 0; count /= 70) {
    g_assert_cmpint (run (&cramped, count, NULL), ==, RUBIX_SEARCH_COMPLETE);
    g_assert_cmpuint (cramped.found->len, ==, count);
    for (guint i = 0; i < count; i++)
      g_assert_cmpstr (cramped.found->pdata[i], ==, alone.found->pdata[i]);
  }
}

static void
test_few_solutions (void)
{
  static const char *const rows[][4] = {
    { "", "R,U", "solved", "0:1" },
    { "R L2", "R,L", "solved", "2:1" },
    { "R2 U2 R2", "R2,U2", "solved", "3:1 9:1" },
    { "R", "R2,R,R'", "solved", "1:1" },
    { "x y", "R,U", "solved", "0:1" },
    { "(R U R' U')2", "R U R' U'", "solved", "1:1" },
    { "U", "R,U", "f2l", "0:1" },
    { "M' F", "F", "first-block", "1:1" },
    { "M' U", "U", "corners", "1:1" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_auto (Search) search = prepare ("3", rows[i][0], rows[i][1], rows[i][2], 0);

    g_assert_cmpint (run (&search, 10, NULL), ==, RUBIX_SEARCH_COMPLETE);
    assert_counts (search.counts, rows[i][3]);
  }
}

static void
test_unreachable (void)
{
  static const char *const rows[][5] = {
    { "3", "F", "R,U", "solved", "never solve" },
    { "3", T_PERMUTATION, "R,U", "solved", "never solve" },
    { "3", "F R U R' U' F'", "R,L,U,D,F2,B2", "eo", "never reach" },
    { "3", "R U R' U R U2 R'", "U,D,R2,L2,F2,B2", "oll", "never reach" },
    { "3", "L", "R,U", "cross", "on sticker" },
    { "3", "y", NULL, "????U????????R????????????????????????????????????????", "center R5" },
    { "3", "R2 U R2 U' R2 U R2 U'", "R2,L2,U2,D2,F2,B2", "solved", "never solve" },
    { "4", "2R2 U2 2R2 Uw2 2R2 Uw2", "R,L,U,D,F,B", "solved", "never solve" },
    { "7", "Rw U2 Rw U2 Rw U2 Rw U2 Rw", "R,L,U,D,F,B,Rw2,Uw2,Fw2,3Rw,3Uw", "solved", "never" },
    { "megaminx", "F R U R' U' F'", "R,U", "oll", "never reach" },
    { "3", "R", NULL, "UUUUUUUUUU????????????????????????????????????????????", "does not have" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_auto (Search) search = prepare (rows[i][0], rows[i][1], rows[i][2], rows[i][3], 0);
    GError *error = NULL;

    g_assert_cmpint (run (&search, 1, &error), ==, RUBIX_SEARCH_REFUSED);
    test_assert_refusal (&error, "unreachable", rows[i][4]);
  }
}

/* No move changes the sum of flips, but the cross does not care. */
static void
test_flipped_edge (void)
{
  static const char flipped[] = "UUUUUUUFURRRRRRRRRFUFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB";
  static const char *const rows[][2] = {
    { "solved", "flip" }, { "eo", "unreachable" }, { "oll", "unreachable" }, { "cross", NULL }
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_auto (Search) search = prepare ("3", "", NULL, "solved", 0);
    RubixState *state = rubix_state_parse (search.puzzle, flipped, NULL, NULL);
    g_autoptr (RubixAlgorithm) setup = test_parse (search.puzzle, "R F D");
    g_autoptr (GError) error = NULL;

    rubix_algorithm_apply (setup, state);
    start_from (&search, state, rows[i][0]);
    run (&search, 1, &error);
    g_assert_cmpstr (error != NULL ? rubix_error_get_code (error) : NULL, ==, rows[i][1]);
  }
}

static void
test_stopping (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_auto (Search) search = prepare ("3", T_PERMUTATION, NULL, "solved", 0);

  search.request.cancellable = cancellable;
  search.cancel_after = 3;
  g_assert_cmpint (run (&search, G_MAXUINT, NULL), ==, RUBIX_SEARCH_STOPPED);
  g_assert_cmpuint (search.found->len, >=, 3);

  g_cancellable_reset (cancellable);
  search.cancel_after = 0;
  search.request.time_ms = 1;
  g_assert_cmpint (run (&search, G_MAXUINT, NULL), ==, RUBIX_SEARCH_STOPPED);

  search.request.time_ms = 0;
  g_assert_cmpint (run (&search, 0, NULL), ==, RUBIX_SEARCH_COMPLETE);
  assert_counts (search.counts, "11:20");
}

static void
test_limits (void)
{
  static const struct {
    const char *puzzle, *generator;
    guint n_copies, mib;
    const char *words;
  } rows[] = {
    { "3", "R", 257, 0, "limit is 256" },
    { "3", "R U2 D' B D'", 4, 0, "4096 moves" },
    { "128", "R", 9, 4, "more memory" },
    { "3", "R", 1, 32769, "32768 MiB" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (RubixPuzzle) puzzle = test_open (rows[i].puzzle);
    g_autoptr (RubixAlgorithm) generator = test_parse (puzzle, rows[i].generator);
    g_autoptr (GPtrArray) generators = g_ptr_array_new ();
    GError *error = NULL;

    while (generators->len < rows[i].n_copies)
      g_ptr_array_add (generators, generator);
    g_assert_null (rubix_finder_new (puzzle, generators, RUBIX_METRIC_HTM, rows[i].mib, &error));
    test_assert_refusal (&error, "limit", rows[i].words);
  }
}

static void
law_undoes_turns (const RubixPuzzle *puzzle, GRand *random)
{
  g_autoptr (GPtrArray) generators = rubix_blocks_list_generators (puzzle, FALSE);
  g_autoptr (RubixFinder) finder = rubix_finder_new (puzzle, generators, RUBIX_METRIC_HTM, 0, NULL);
  g_autoptr (RubixState) state = rubix_state_new_solved (puzzle);
  g_autoptr (RubixAlgorithm) moves = NULL;

  for (guint i = 0; i < 3 && generators->len > 0; i++)
    rubix_algorithm_apply (generators->pdata[g_rand_int (random) % generators->len], state);
  rubix_finder_find (finder, &(RubixRequest){ state }, &moves, NULL);
  g_assert_cmpuint (rubix_algorithm_get_length (moves), <=, 3);
  rubix_algorithm_apply (moves, state);
  g_assert_true (rubix_state_is_solved (state));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/finder/vectors", test_vectors);
  test_add ("/finder/crosses", test_crosses);
  test_add ("/finder/order", test_order);
  test_add ("/finder/few-solutions", test_few_solutions);
  test_add ("/finder/unreachable", test_unreachable);
  test_add ("/finder/flipped-edge", test_flipped_edge);
  test_add ("/finder/stopping", test_stopping);
  test_add ("/finder/limits", test_limits);
  test_add_law ("/finder/undoes-turns", law_undoes_turns);
  return g_test_run ();
}
