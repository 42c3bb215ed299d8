/* The time and the turns of a solve by hand. */

#include "game/attempt.h"
#include "support.h"

static void
push (RubixHistory *history, RubixEditType type, const char *moves, double seconds)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (rubix_history_get_state (history));
  RubixEdit *edit = rubix_edit_new (type, test_parse (puzzle, moves));

  edit->time = (gint64) (seconds * G_USEC_PER_SEC);
  rubix_history_push (history, edit);
}

static RubixHistory *
scramble (const char *moves)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("3");
  g_autoptr (RubixState) solved = rubix_state_new_solved (puzzle);
  RubixHistory *history = rubix_history_new (solved, 0);

  push (history, RUBIX_EDIT_SCRAMBLE, moves, 0);
  return history;
}

static void
assert_says (const RubixHistory *history, double seconds, const char *wanted)
{
  const RubixAttempt attempt = rubix_attempt_find (history, (gint64) (seconds * G_USEC_PER_SEC));
  g_autofree char *text = rubix_attempt_describe (&attempt);

  g_assert_cmpstr (text, ==, wanted);
}

static void
test_from_first_turn_to_solved (void)
{
  g_autoptr (RubixHistory) history = scramble ("F U R");

  assert_says (history, 5, NULL);
  push (history, RUBIX_EDIT_MOVES, "x", 6);
  assert_says (history, 7, NULL);
  push (history, RUBIX_EDIT_MOVES, "R'", 10);
  assert_says (history, 12.5, "0:02 · 1 turn");
  push (history, RUBIX_EDIT_MOVES, "x'", 13);
  push (history, RUBIX_EDIT_MOVES, "U' F'", 22.75);
  assert_says (history, 99, "Solved in 0:12.7 with 3 turns");
  push (history, RUBIX_EDIT_MOVES, "y", 100);
  assert_says (history, 101, "Solved in 0:12.7 with 3 turns");
  push (history, RUBIX_EDIT_MOVES, "R", 102);
  assert_says (history, 103, NULL);
  push (history, RUBIX_EDIT_MOVES, "R'", 104);
  assert_says (history, 105, NULL);
}

static void
test_pauses (void)
{
  g_autoptr (RubixHistory) history = scramble ("F U");

  push (history, RUBIX_EDIT_MOVES, "D", 100);
  assert_says (history, 129.5, "0:29 · 1 turn");
  assert_says (history, 130, "1 turn");
  assert_says (history, 50, "1 turn");
  for (guint i = 1; i <= 8; i++)
    push (history, RUBIX_EDIT_MOVES, "D", 100 + 500.0 * i);
  assert_says (history, 4105, "1:06:45 · 9 turns");
  push (history, RUBIX_EDIT_MOVES, "D", 90000);
  assert_says (history, 90002, "1:06:42 · 10 turns");
}

static void
test_undo (void)
{
  g_autoptr (RubixHistory) history = scramble ("F U");

  push (history, RUBIX_EDIT_MOVES, "U'", 1);
  push (history, RUBIX_EDIT_MOVES, "F'", 4);
  rubix_history_seek (history, rubix_history_locate (history, 2));
  assert_says (history, 9, "0:08 · 1 turn");
  rubix_history_seek (history, rubix_history_locate (history, 1));
  assert_says (history, 9, NULL);
  rubix_history_seek (history, rubix_history_locate (history, 3));
  assert_says (history, 9, "Solved in 0:03.0 with 2 turns");
}

static void
test_other_edits_end_it (void)
{
  static const RubixEditType types[] = { RUBIX_EDIT_SOLVE, RUBIX_EDIT_REWIND, RUBIX_EDIT_RESET };

  for (guint i = 0; i < G_N_ELEMENTS (types); i++) {
    g_autoptr (RubixHistory) history = scramble ("F U");

    push (history, RUBIX_EDIT_MOVES, "D", 1);
    push (history, types[i], types[i] == RUBIX_EDIT_RESET ? "" : "D'", 2);
    assert_says (history, 3, NULL);
    push (history, RUBIX_EDIT_MOVES, "U'", 4);
    assert_says (history, 5, NULL);
    push (history, RUBIX_EDIT_SCRAMBLE, "R", 6);
    push (history, RUBIX_EDIT_MOVES, "R", 7);
    assert_says (history, 8, "0:01 · 1 turn");
  }
}

static void
count_cb (guint *count)
{
  ++*count;
}

static gboolean
is_ticking (RubixGame *game)
{
  while (g_main_context_pending (NULL))
    g_main_context_iteration (NULL, FALSE);
  return g_main_context_find_source_by_user_data (NULL, game) != NULL;
}

static void
test_clock_ticks_only_in_play (void)
{
  g_autoptr (RubixGame) game = test_game_new ("3");
  guint n_ticks = 0;

  test_run (game, "scramble");
  test_run (game, "turn R");
  g_signal_connect_swapped (game, "notify::activity", G_CALLBACK (count_cb), &n_ticks);
  while (n_ticks < 2)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handlers_disconnect_by_data (game, &n_ticks);
  g_assert_cmpint (rubix_game_get_attempt (game).time, >=, G_TIME_SPAN_SECOND);

  test_run (game, "enter-colors");
  g_assert_cmpuint (rubix_game_get_attempt (game).turns, ==, 0);
  g_assert_false (is_ticking (game));
  test_run (game, "dismiss");
  g_assert_cmpuint (rubix_game_get_attempt (game).turns, ==, 1);
  g_assert_true (is_ticking (game));
  test_run (game, "reset");
  g_assert_false (is_ticking (game));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/attempt/from-first-turn-to-solved", test_from_first_turn_to_solved);
  test_add ("/attempt/pauses", test_pauses);
  test_add ("/attempt/undo", test_undo);
  test_add ("/attempt/other-edits-end-it", test_other_edits_end_it);
  test_add ("/attempt/clock-ticks-only-in-play", test_clock_ticks_only_in_play);
  return g_test_run ();
}
