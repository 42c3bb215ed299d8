#include "support.h"

static void
changed_cb (RubixDocument *document, const RubixChange *change, RubixChange *latest)
{
  *latest = *change;
}

static void
assert_change (const RubixChange *change, RubixCause cause, int amount)
{
  g_assert_cmpint (change->cause, ==, cause);
  g_assert_cmpint (change->move.amount, ==, amount);
}

static void
test_says_why (void)
{
  g_autoptr (RubixDocument) document = test_document_new ("3", "R U F");
  g_autoptr (RubixAlgorithm) turn = test_parse (rubix_document_get_puzzle (document), "R");
  RubixChange change;

  g_signal_connect (document, "state-changed", G_CALLBACK (changed_cb), &change);
  rubix_document_perform (document, RUBIX_EDIT_MOVES, turn);
  assert_change (&change, RUBIX_CAUSE_EDIT, 1);
  rubix_document_go_to (document, 1);
  assert_change (&change, RUBIX_CAUSE_UNDO, -1);
  rubix_document_go_to (document, 2);
  assert_change (&change, RUBIX_CAUSE_REDO, 1);
  rubix_document_go_to (document, 0);
  assert_change (&change, RUBIX_CAUSE_JUMP, 0);
  rubix_document_go_to (document, 1);
  assert_change (&change, RUBIX_CAUSE_REDO, 0);
  rubix_document_seek (document, 2);
  assert_change (&change, RUBIX_CAUSE_PLAYBACK, -1);
  rubix_document_amend (document, turn, 1, TRUE);
  assert_change (&change, RUBIX_CAUSE_AMEND, 1);
  test_assert_state (rubix_document_get_state (document), "R U R");
  rubix_document_perform (document, RUBIX_EDIT_SCRAMBLE, turn);
  assert_change (&change, RUBIX_CAUSE_EDIT, 0);
}

static void
test_own_colors_yield_face_by_face (void)
{
  g_autoptr (RubixPreferences) preferences = rubix_preferences_new (rubix_command_classify);
  g_autoptr (RubixDocument) document = rubix_document_new (preferences);
  g_autoptr (RubixPuzzle) puzzle = test_open ("3");
  g_autoptr (RubixRecord) record = rubix_record_new (puzzle);

  record->colors[0] = record->colors[1] = 0x123456;
  record->own_colors = TRUE;
  rubix_document_open (document, record);
  g_assert_true (rubix_preferences_set_color (preferences, puzzle, "U", "#010203", NULL));
  g_assert_cmphex (rubix_document_get_palette (document)->colors[0], ==, 0x010203);
  g_assert_cmphex (rubix_document_get_palette (document)->colors[1], ==, 0x123456);
  g_assert_true (rubix_preferences_set (preferences, "colors", "standard", NULL));
  g_assert_cmpstr (rubix_rgb_get_name (record->colors[1]), ==, "red");
  g_assert_false (rubix_document_has_own_colors (document));
}

/* However the inserted edit is amended, the state follows, and redo ends where it did before. */
static void
law_amending_loses_nothing (const RubixPuzzle *puzzle, GRand *random)
{
  g_autoptr (RubixDocument) document = test_document_new (rubix_puzzle_get_name (puzzle), "");
  g_autoptr (RubixAlgorithm) moves = test_random_algorithm (puzzle, 6, random);
  g_autoptr (RubixState) end = NULL;
  g_autoptr (RubixState) start = NULL;
  guint length = 0;

  rubix_document_perform (document, RUBIX_EDIT_MOVES, moves);
  rubix_document_perform (document, RUBIX_EDIT_MOVES, moves);
  end = rubix_state_copy (rubix_document_get_state (document));
  rubix_document_go_to (document, 2);
  rubix_document_seek (document, (guint) g_rand_int_range (random, 0, 7));
  start = rubix_state_copy (rubix_document_get_state (document));
  for (guint i = 0; i < 12; i++) {
    g_autoptr (RubixAlgorithm) other = test_random_algorithm (puzzle, 6, random);
    const RubixAlgorithm *solution = i % 3 == 0 ? other : moves;
    g_autoptr (RubixState) wanted = rubix_state_copy (start);
    const gboolean is_new = length == 0;

    length = (guint) g_rand_int_range (random, 0, 4);
    rubix_document_amend (document, solution, length, is_new);
    rubix_algorithm_seek (solution, wanted, 0, length);
    g_assert_true (rubix_state_equal (rubix_document_get_state (document), wanted));
    g_assert_cmpuint (rubix_document_count_done (document), ==, length > 0 ? 3 : 2);
  }
  rubix_document_go_to (document, rubix_history_get_length (rubix_document_get_history (document)));
  g_assert_true (rubix_state_equal (rubix_document_get_state (document), end));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/document/says-why", test_says_why);
  test_add ("/document/own-colors-yield-face-by-face", test_own_colors_yield_face_by_face);
  test_add_law ("/document/amending-loses-nothing", law_amending_loses_nothing);
  return g_test_run ();
}
