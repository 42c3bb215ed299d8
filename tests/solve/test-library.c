#include "check/solvable.h"
#include "engine/shapes/cuboid/cuboid.h"
#include "solve/lessons/library/set-index.h"
#include "support.h"

#define WHITE RUBIX_CUBOID_U

static const RubixCaseSet *
find (const char *name, const RubixCase **row)
{
  g_autoptr (GError) error = NULL;
  const RubixCase *unused;
  const RubixCaseSet *set = rubix_library_find (name, row != NULL ? row : &unused, &error);

  g_assert_no_error (error);
  return set;
}

static const char *
identify (const RubixCaseSet *set, const RubixState *state, guint color)
{
  RubixScheme scheme;
  g_autoptr (RubixState) solved =
      rubix_facelets_hold_solved (rubix_case_set_get_index (set)->facelets, color, &scheme);
  const RubixCase *row = rubix_case_set_identify (set, state, &scheme);

  return row != NULL ? row->name : NULL;
}

/* How many positions of its set a case stands for: those that line-ups make of it, told apart only
 * by the stickers that matter. */
static guint
count_positions (const RubixCaseSet *set, const RubixCase *row)
{
  const GPtrArray *turns = rubix_case_set_get_index (set)->line_ups.turns;
  g_autoptr (RubixAlgorithm) moves = rubix_case_set_dup_moves (set, row, NULL, NULL);
  g_autoptr (GHashTable) seen =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);

  for (guint i = 0; i < turns->len * turns->len; i++) {
    g_autoptr (RubixAlgorithm) whole = rubix_algorithm_copy (turns->pdata[i / turns->len]);
    g_autoptr (RubixState) picture = NULL;

    rubix_algorithm_extend (whole, moves);
    rubix_algorithm_extend (whole, turns->pdata[i % turns->len]);
    picture = rubix_case_set_draw (set, row, whole, WHITE);
    g_hash_table_add (
        seen, g_bytes_new_take (rubix_state_dup_colors (picture),
                                rubix_puzzle_count_stickers (rubix_case_set_get_puzzle (set))));
  }
  return g_hash_table_size (seen);
}

static void
check_vector (const char *set_name, const char *const *fields, guint n_positions)
{
  g_autofree char *name = g_strjoin (" ", set_name, fields[1], NULL);
  g_autofree char *text = g_strdup (fields[2]);
  const RubixCase *row;
  const RubixCaseSet *set = find (name, &row);
  g_autoptr (RubixAlgorithm) moves =
      test_parse (rubix_case_set_get_puzzle (set),
                  g_str_equal (set_name, "CLL") ? g_strdelimit (text, "r", 'R') : text);
  g_autoptr (RubixState) state = rubix_case_set_show (set, moves, WHITE);
  g_autoptr (RubixAlgorithm) checked = rubix_case_set_check (set, row, moves, NULL);
  g_auto (GStrv) odds = g_strsplit (fields[3], "/", 2);

  g_assert_cmpstr (identify (set, state, WHITE), ==, row->name);
  g_assert_true (rubix_algorithm_equal (checked, moves));
  g_assert_cmpuint (count_positions (set, row) * g_ascii_strtoull (odds[1], NULL, 10), ==,
                    n_positions * g_ascii_strtoull (odds[0], NULL, 10));
}

static void
test_vectors (void)
{
  g_autoptr (GPtrArray) table = test_read_table ("cases.tsv");

  g_assert_cmpuint (table->len, ==, 57 + 21 + 42);
  for (guint i = 0; i < table->len; i++) {
    const char *const *fields = table->pdata[i];

    check_vector (fields[0], fields, *fields[0] == 'O' ? 216 : *fields[0] == 'P' ? 288 : 648);
    if (*fields[0] == 'C')
      check_vector ("CLL", fields, 648);
  }
}

/* Together with those that need no algorithm, a set's cases are all of its positions. */
static void
test_counts (void)
{
  static const struct {
    const char *name;
    guint n_cases, n_positions;
  } sets[] = {
    { "f2l", 41, 150 - 1 },
    { "oll", 57, 216 - 1 },
    { "pll", 21, 288 - 4 },
    { "cmll", 42, 648 - 4 },
    { "cll", 42, 648 - 4 },
    { "2-look-oll", 10, 8 - 1 + 27 - 1 },
    { "ortega-oll", 7, 27 - 1 },
    { "2-look-pll", 6, 24 - 4 + 48 - 4 },
    { "ortega-pbl", 5, 25 * 16 + 5 * 16 - 4 * 16 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (sets); i++) {
    const RubixCaseSet *set = find (sets[i].name, NULL);
    guint n_positions = 0;

    g_assert_cmpuint (rubix_case_set_count (set), ==, sets[i].n_cases);
    for (guint j = 0; j < sets[i].n_cases; j++)
      n_positions += count_positions (set, rubix_case_set_get_case (set, j));
    g_assert_cmpuint (n_positions, ==, sets[i].n_positions);
  }
}

static void
check_case (const RubixCaseSet *set, const RubixCase *row, GRand *random)
{
  const RubixFacelets *facelets = rubix_case_set_get_index (set)->facelets;
  const guint color = (guint) g_rand_int_range (random, 0, RUBIX_CUBOID_N_FACES);
  g_autoptr (RubixState) state = rubix_case_set_make_state (set, row, color, random);
  g_autoptr (RubixAlgorithm) moves = rubix_case_set_dup_moves (set, row, NULL, NULL);
  g_autoptr (RubixAlgorithm) checked = NULL;
  g_autoptr (RubixAlgorithm) way = NULL;
  const RubixCase *found;

  find (row->name, &found);
  g_assert_true (found == row);
  g_assert_true (rubix_state_check_solvable (state, NULL));
  g_assert_cmpstr (identify (set, state, color), ==, row->name);
  checked = rubix_case_set_check (set, row, moves, NULL);
  g_assert_true (rubix_algorithm_equal (checked, moves));

  rubix_algorithm_apply (
      rubix_facelets_get_grip (facelets, (guint) g_rand_int_range (random, 0, 24))->rotations,
      state);
  g_assert_false (rubix_case_set_is_done (set, row, state, color));
  g_assert_false (rubix_case_set_is_done (set, NULL, state, color));
  way = rubix_case_set_find_way (set, state, color, NULL, &found);
  g_assert_true (found == row);
  rubix_algorithm_apply (way, state);
  g_assert_true (rubix_case_set_is_done (set, row, state, color));
}

static void
test_every_case (gconstpointer data)
{
  const RubixCaseSet *set = data;
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  const guint n_cases = rubix_case_set_count (set);

  for (guint i = 0; i < n_cases * (g_test_slow () ? 100 : 2); i++)
    check_case (set, rubix_case_set_get_case (set, i % n_cases), random);
}

static void
assert_even (GHashTable *counts, guint n_kinds, guint n_draws)
{
  const double expected = (double) n_draws / n_kinds;
  double chi_square = 0;
  GHashTableIter iter;
  gpointer count;

  g_assert_cmpuint (g_hash_table_size (counts), ==, n_kinds);
  g_hash_table_iter_init (&iter, counts);
  while (g_hash_table_iter_next (&iter, NULL, &count))
    chi_square += pow (*(guint *) count - expected, 2) / expected;
  g_assert_cmpfloat (chi_square, <, n_kinds + 4 * sqrt (2.0 * n_kinds));
}

/* Draws states, and expects each of @n_kinds equally often. */
static void
check_uniform (const char *name, guint n_kinds)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  g_autoptr (GHashTable) counts =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, g_free);
  const RubixCase *row;
  const RubixCaseSet *set = find (name, &row);
  const guint n_draws = 12 * n_kinds;

  for (guint i = 0; i < n_draws; i++) {
    g_autoptr (RubixState) state = rubix_case_set_make_state (set, row, WHITE, random);
    g_autoptr (GBytes) key =
        g_bytes_new_take (rubix_state_dup_colors (state),
                          rubix_puzzle_count_stickers (rubix_case_set_get_puzzle (set)));

    if (!g_hash_table_contains (counts, key))
      g_hash_table_insert (counts, g_bytes_ref (key), g_new0 (guint, 1));
    ++*(guint *) g_hash_table_lookup (counts, key);
  }
  assert_even (counts, n_kinds, n_draws);
}

static void
test_uniform (void)
{
  check_uniform ("pll-t", 16);
  check_uniform ("pll-h", 4);
  check_uniform ("ortega-pbl-diagonal-diagonal", 16);
  check_uniform ("cll-sune-x", 16);
  if (g_test_slow ()) {
    check_uniform ("oll-20", 288);
    check_uniform ("oll-27", 4 * 288);
    check_uniform ("pll", 284);
    check_uniform ("cll", 644);
  }
}

/* H is 2 of the 26 positions, and each of the six other cases 4. */
static void
test_odds (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  const RubixCaseSet *set = find ("ortega-oll", NULL);
  guint n_h = 0;

  for (guint i = 0; i < 520; i++) {
    g_autoptr (RubixState) state = rubix_case_set_make_state (set, NULL, WHITE, random);

    n_h += g_str_equal (identify (set, state, WHITE), "ortega-oll-h") ? 1 : 0;
  }
  g_assert_cmpuint (n_h, >, 24);
  g_assert_cmpuint (n_h, <, 56);
}

static void
test_names (void)
{
  static const char *const names[][2] = {
    { "OLL 27", "oll-27" },
    { "oll07", "oll-7" },
    { "T-Perm", "pll-t" },
    { " Ua perm ", "pll-ua" },
    { "PLL_Gb", "pll-gb" },
    { "Sune", "oll-27" },
    { "F2L 10", "f2l-10" },
    { "CMLL Pi X", "cmll-pi-x" },
    { "Two-look OLL", "2-look-oll" },
    { "2 look PLL", "2-look-pll" },
    { "PLL", "pll" },
  };
  static const char *const unknown[] = { "", "oll-58", "oll-0", "U perm", "T", "\xff\033" };
  const RubixCase *row;

  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    const RubixCaseSet *set = find (names[i][0], &row);

    g_assert_cmpstr (row != NULL ? row->name : set->name, ==, names[i][1]);
  }
  g_assert_cmpstr (find ("pll-t", NULL)->name, ==, "pll");
  for (guint i = 0; i < G_N_ELEMENTS (unknown); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (rubix_library_find (unknown[i], &row, &error));
    test_assert_refusal (&error, "input", "f2l, 2-look-oll");
  }
}

static char *
check (const char *set_name, const char *name, const char *text, GError **error)
{
  const RubixCaseSet *set = find (set_name, NULL);
  g_autoptr (RubixAlgorithm) moves = test_parse (rubix_case_set_get_puzzle (set), text);
  g_autoptr (RubixAlgorithm) checked = NULL;
  const RubixCase *row;

  find (name, &row);
  checked = rubix_case_set_check (set, row, moves, error);
  return checked != NULL ? rubix_algorithm_to_text (checked, rubix_case_set_get_puzzle (set))
                         : NULL;
}

static void
test_own_accepted (void)
{
  static const char *const rows[][4] = {
    { "oll", "oll-27", "y' R' U2 R U R' U R", "y' R' U2 R U R' U R y" },
    { "oll", "oll-27", "U2 L U L' U L U2 L' U", "U2 L U L' U L U2 L' U" },
    { "oll", "oll-24", "r U R' U' L' U R U'", "Rw U R' U' L' U R U' x'" },
    { "pll", "pll-aa", "x R' U R' D2 R U' R' D2 R2", "x R' U R' D2 R U' R' D2 R2 x'" },
    { "pll", "pll-ga", "R2 U R' U R' U' R U' R2 D U' R' U R",
      "R2 U R' U R' U' R U' R2 D U' R' U R D'" },
    { "f2l", "f2l-3", "R' U' R", "y' R' U' R y" },
    { "cmll", "cmll-sune-left-bar", "r U R' U R U2 R'", "Rw U R' U R U2 R'" },
    { "ortega-oll", "ortega-oll-h", "y R2 U2 R' U2 R2", "y R2 U2 R' U2 R2 y'" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (GError) error = NULL;
    g_autofree char *checked = check (rows[i][0], rows[i][1], rows[i][2], &error);

    g_assert_no_error (error);
    g_assert_cmpstr (checked, ==, rows[i][3]);
  }
}

static void
test_own_refused (void)
{
  static const char *const rows[][5] = {
    { "oll", "oll-27", "R U2 R' U' R U' R'", "input", "“OLL 26”, not “OLL 27”" },
    { "oll", "oll-27", "R U R' U R U2", "input", "break the first two layers" },
    { "oll", "oll-27", "M2 U M2 U2 M2 U M2", "input", "unsolved" },
    { "oll", "oll-27", "", "input", "unsolved" },
    { "oll", "oll-27", "(R U)105 R U R' U R U2 R'", "limit", "100" },
    { "pll", "pll-t", "R U R' U R U2 R'", "input", "the top face" },
    { "2-look-pll", "pll-t", "R U R' F' R U R' U' R' F R2 U' R'", "input", "“Jb perm”" },
    { "f2l", "f2l-4", "R U", "input", "the cross or another pair" },
    { "cmll", "cmll-pi-x", "F", "input", "blocks" },
    { "parity", "parity-pll", "2R2 U2 2R2", "input", "centers" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (check (rows[i][0], rows[i][1], rows[i][2], &error));
    test_assert_refusal (&error, rows[i][3], rows[i][4]);
  }
}

static void
test_own_way (void)
{
  g_autoptr (GHashTable) own = g_hash_table_new (g_str_hash, g_str_equal);
  const RubixCaseSet *set = find ("pll", NULL);
  const RubixPuzzle *puzzle = rubix_case_set_get_puzzle (set);
  g_autoptr (RubixState) state = test_apply (puzzle, "M2 U M2 U2 M2 U M2 U");
  const char *const ways[][2] = { { "M2 U' M2 U2 M2 U' M2", "M2 U' M2 U2 M2 U' M2 U'" },
                                  { "R U R'", "M2 U M2 U2 M2 U M2 U'" },
                                  { "<&>", "M2 U M2 U2 M2 U M2 U'" } };

  for (guint i = 0; i < G_N_ELEMENTS (ways); i++) {
    const RubixCase *row;
    g_autoptr (RubixAlgorithm) way = NULL;

    g_hash_table_insert (own, (gpointer) "pll-h", (gpointer) ways[i][0]);
    way = rubix_case_set_find_way (set, state, RUBIX_CUBOID_D, own, &row);
    test_assert_says (rubix_algorithm_to_text (way, puzzle), ways[i][1]);
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/library/vectors", test_vectors);
  test_add ("/library/counts", test_counts);
  for (const RubixCaseSet *set = rubix_case_sets_list (); set->name != NULL; set++) {
    g_autofree char *path = g_strconcat ("/library/every-case/", set->name, NULL);

    test_add_with_data (path, set, test_every_case);
  }
  test_add ("/library/uniform", test_uniform);
  test_add ("/library/odds", test_odds);
  test_add ("/library/names", test_names);
  test_add ("/library/own/accepted", test_own_accepted);
  test_add ("/library/own/refused", test_own_refused);
  test_add ("/library/own/way", test_own_way);
  return g_test_run ();
}
