#include "game/input/pad.h"
#include "support.h"

static char *
join_texts (const GArray *buttons)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < buttons->len; i++)
    g_string_append_printf (text, "%s ", g_array_index (buttons, RubixButton, i).text);
  return g_strchomp (g_string_free (text, FALSE));
}

static void
test_texts (void)
{
  static const char *const rows[][2] = {
    { "3", "R R' L L' U U' D D' F F' B B' M M' E E' S S' x x' y y' z z'" },
    { "1x2x3", "U2 U2' D2 D2' F2 F2' B2 B2' S2 S2' x2 x2' y2 y2' z2 z2'" },
    { "1", "x x' y y' z z'" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (RubixPuzzle) puzzle = test_open (rows[i][0]);
    g_autoptr (GArray) buttons = rubix_pad_list_buttons (puzzle, 5, FALSE);
    g_autoptr (GArray) plain = rubix_pad_list_plain_buttons (puzzle);
    g_autofree char *texts = join_texts (buttons);
    g_autofree char *plain_texts = join_texts (plain);

    g_assert_cmpstr (texts, ==, rows[i][1]);
    g_assert_cmpstr (plain_texts, ==, rows[i][1]);
  }
}

static void
test_deep_and_wide (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("20");
  g_autoptr (GArray) buttons = rubix_pad_list_buttons (puzzle, 9, TRUE);
  g_autofree char *texts = join_texts (buttons);

  g_assert_cmpuint (rubix_pad_plan (puzzle).deepest, ==, 10);
  g_assert_nonnull (strstr (texts, " Lw Lw' "));
  g_assert_nonnull (strstr (texts, " 4Bw' 9Rw "));
}

/* The 4×4×4 reads M, but its two inner layers already have their buttons. */
static void
test_no_middle_of_four (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("4");
  g_autoptr (GArray) buttons = rubix_pad_list_buttons (puzzle, 2, FALSE);
  g_autofree char *texts = join_texts (buttons);

  g_assert_true (g_str_has_suffix (texts, "2B 2B' x x' y y' z z'"));
}

/* Every button is a legal move, has a cell of its own and is undone by the one below it. */
static void
law_pairs (const RubixPuzzle *puzzle, GRand *random)
{
  const RubixPad pad = rubix_pad_plan (puzzle);
  g_autoptr (GArray) buttons =
      rubix_pad_list_buttons (puzzle, pad.deepest, g_rand_boolean (random));
  g_autoptr (GHashTable) cells = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < buttons->len; i += 2) {
    const RubixButton *upper = &g_array_index (buttons, RubixButton, i), *lower = upper + 1;
    g_autofree char *both = g_strjoin (" ", upper->text, lower->text, NULL);
    g_autoptr (RubixState) state = test_apply (puzzle, both);

    test_assert_state (state, "");
    g_assert_true (lower->column == upper->column && lower->row == upper->row + 1);
    g_assert_true (upper->column < (upper->layered ? pad.n_columns : 6) && upper->row % 2 == 0);
    g_assert_true (g_hash_table_add (
        cells, GINT_TO_POINTER (100 * upper->row + 10 * upper->layered + upper->column)));
  }
}

/* An icon shows the move that its button makes, and no odd name is left as text. */
static void
law_icons (const RubixPuzzle *puzzle, GRand *random)
{
  g_autoptr (GArray) buttons =
      rubix_pad_list_buttons (puzzle, rubix_pad_plan (puzzle).deepest, g_rand_boolean (random));

  for (guint i = 0; i < buttons->len; i++) {
    const RubixButton *button = &g_array_index (buttons, RubixButton, i);
    g_autoptr (RubixAlgorithm) moves = test_parse (puzzle, button->text);
    const RubixMove move = rubix_algorithm_get_move (moves, 0);

    g_assert_true (rubix_move_same_layers (move, button->move));
    g_assert_cmpint (move.amount, ==, button->move.amount);
    g_assert_true (button->needs_icon ||
                   g_regex_match_simple ("^[0-9-]*[A-Za-uxyz]{1,2}w?2?'?$", button->text, 0, 0));
  }
}

static void
test_familiar_names_stay (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("megaminx");
  g_autoptr (GArray) buttons = rubix_pad_list_buttons (puzzle, 2, FALSE);

  for (guint i = 0; i < buttons->len; i++)
    g_assert_cmpint (g_array_index (buttons, RubixButton, i).needs_icon, ==,
                     g_array_index (buttons, RubixButton, i).rotates);
}

static void
test_wide_on_three_layers (void)
{
  g_autoptr (RubixPuzzle) two = test_open ("2");
  g_autoptr (RubixPuzzle) pyraminx = test_open ("pyraminx");
  g_autoptr (RubixPuzzle) three = test_open ("3");
  g_autoptr (GArray) buttons = rubix_pad_list_buttons (three, 1, TRUE);
  g_autofree char *texts = join_texts (buttons);

  g_assert_false (rubix_pad_plan (two).has_wide);
  g_assert_false (rubix_pad_plan (pyraminx).has_wide);
  g_assert_true (rubix_pad_plan (three).has_wide);
  g_assert_true (g_str_has_prefix (texts, "Rw Rw' Lw Lw' Uw Uw' Dw Dw' Fw Fw' Bw Bw' M M' "));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/pad/texts", test_texts);
  test_add ("/pad/deep-and-wide", test_deep_and_wide);
  test_add_law ("/pad/pairs", law_pairs);
  test_add ("/pad/no-middle-of-four", test_no_middle_of_four);
  test_add_law ("/pad/icons", law_icons);
  test_add ("/pad/familiar-names-stay", test_familiar_names_stay);
  test_add ("/pad/wide-on-three-layers", test_wide_on_three_layers);
  return g_test_run ();
}
