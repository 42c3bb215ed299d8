/* Looking back at a solve from the timer. */

#include "game/modes/guide.h"
#include "game/modes/timer/replay.h"
#include "timer-checks.h"

static RubixGuide *
get_guide (RubixGame *game)
{
  return rubix_game_find_mode (game, RUBIX_TYPE_GUIDE);
}

static RubixStickerValues *
dup_shown (RubixGame *game)
{
  return rubix_sticker_values_copy (
      rubix_viewport_get_final_scene (rubix_game_get_viewport (game)).colors);
}

/* As in "cross lesson ". */
static void
assert_offers (RubixGame *game, const char *expected)
{
  static const char *const names[] = { "show-cross", "show-lesson", "show-replay" };
  g_autoptr (GString) offered = g_string_new (NULL);
  const char *argument;

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (rubix_command_is_available (rubix_command_find (names[i], &argument), game))
      g_string_append_printf (offered, "%s ", names[i] + strlen ("show-"));
  g_assert_cmpstr (offered->str, ==, expected);
}

/* Takes the scramble back. Returns the scrambled puzzle as it was shown. */
static RubixStickerValues *
solve_on_screen (RubixGame *game)
{
  g_autoptr (RubixAlgorithm) moves = NULL;
  RubixStickerValues *scrambled;

  test_run (game, "set timed-puzzle screen");
  moves = test_parse (rubix_game_get_puzzle (game), test_timer_show (game)->scramble);
  scrambled = dup_shown (game);
  rubix_algorithm_invert (moves);
  test_timer_turn (game, moves, 1000, 100);
  return scrambled;
}

static void
assert_shows (RubixGame *game, const char *mode, const RubixStickerValues *colors)
{
  g_autoptr (RubixStickerValues) shown = NULL;

  test_settle (game);
  shown = dup_shown (game);
  g_assert_true (test_is_in_mode (game, mode));
  g_assert_true (rubix_sticker_values_equal (shown, colors));
}

static void
test_offers (void)
{
  g_autoptr (RubixGame) game = test_timer_new ("timer 333oh");

  assert_offers (game, "");
  test_timer_solve (game, 12000);
  assert_offers (game, "cross lesson ");
  rubix_sticker_values_free (solve_on_screen (game));
  assert_offers (game, "cross lesson replay ");
  test_run (game, "older");
  assert_offers (game, "cross lesson ");
  test_run (game, "show-cross");
  test_assert_says (g_strdup (test_get_card (game)->place), "Solve 1 · 12.00");
  assert_offers (game, "cross lesson ");
  rubix_game_leave_mode (game);
  assert_offers (game, "");
}

static void
test_not_while_the_clock_runs (void)
{
  g_autoptr (RubixGame) game = test_timer_new ("timer");
  g_autoptr (RubixAlgorithm) turn = test_parse (rubix_game_get_puzzle (game), "R");

  test_timer_solve (game, 12000);
  test_run (game, "set timed-puzzle screen");
  test_timer_show (game);
  assert_offers (game, "cross lesson ");
  test_timer_turn (game, turn, 50000, 100);
  assert_offers (game, "");
}

static void
test_looking_back (gconstpointer data)
{
  g_autoptr (RubixGame) game = test_timer_new (data);
  g_autoptr (RubixStickerValues) scrambled = solve_on_screen (game);

  test_press (game, "ctrl+r");
  test_run (game, "pause");
  test_run (game, "to-start");
  assert_shows (game, RUBIX_MODE_REPLAY, scrambled);
  test_run (game, "to-end");
  g_assert_cmpstr (test_get_card (game)->note, ==, "");
  test_press (game, "f6");
  assert_shows (game, RUBIX_MODE_GUIDE, scrambled);
  g_assert_nonnull (rubix_guide_get_guidance (get_guide (game)).solution);
  test_press (game, "escape");
  g_assert_true (test_is_in_mode (game, RUBIX_MODE_TIMER));
}

static void
test_lesson_changes_no_choice (void)
{
  g_autoptr (RubixGame) game = test_game_new ("3");
  g_autoptr (RubixTimedSolve) solve = NULL;
  const RubixSolution *lesson;

  test_run (game, "R U");
  test_run (game, "method fast");
  test_run (game, "course roux");
  test_run (game, "timer");
  test_timer_show (game);
  test_timer_solve (game, 12000);
  solve = test_timer_dup_latest (game);
  test_press (game, "f6");
  test_assert_state (rubix_game_get_state (game), solve->scramble);
  g_assert_cmpstr (rubix_guide_get_method (get_guide (game)), ==, "roux");
  lesson = rubix_guide_get_guidance (get_guide (game)).solution;
  g_assert_cmpstr (rubix_solution_get_step (lesson, 0)->stage_title, ==, "First block");

  rubix_game_leave_mode (game);
  g_assert_cmpstr (rubix_guide_get_method (get_guide (game)), ==, "fast");
  test_run (game, "undo");
  test_assert_state (rubix_game_get_state (game), "R U");
}

static void
test_lesson_of_a_case (void)
{
  g_autoptr (RubixGame) game = test_game_new ("3");
  const RubixSolution *lesson;
  gboolean has_case = FALSE;

  test_run (game, "cross red");
  test_run (game, "train pll-t");
  test_timer_show (game);
  test_timer_solve (game, 2000);
  assert_offers (game, "lesson ");
  test_press (game, "f6");
  lesson = rubix_guide_get_guidance (get_guide (game)).solution;
  for (guint i = 0; i < rubix_solution_count_steps (lesson); i++) {
    g_assert_cmpstr (rubix_solution_get_step (lesson, i)->stage, ==, "pll");
    has_case |= g_strcmp0 (rubix_solution_get_step (lesson, i)->case_name, "pll-t") == 0;
  }
  g_assert_true (has_case);
}

static void
test_unreadable_scramble (void)
{
  g_autoptr (RubixGame) game = test_timer_new ("timer clock");

  test_timer_solve (game, 9000);
  test_run (game, "session-event 333");
  test_refuse (game, "show-cross", "cannot be read");
  test_refuse (game, "show-lesson", "cannot be read");
  g_assert_true (test_is_in_mode (game, RUBIX_MODE_TIMER));
  g_assert_cmpuint (rubix_history_get_length (rubix_game_get_history (game)), ==, 0);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/show/offers", test_offers);
  test_add ("/show/not-while-the-clock-runs", test_not_while_the_clock_runs);
  test_add_with_data ("/show/looking-back/cube", "timer 333oh", test_looking_back);
  test_add_with_data ("/show/looking-back/megaminx", "timer minx", test_looking_back);
  test_add_with_data ("/show/looking-back/square-1", "timer sq1", test_looking_back);
  test_add_with_data ("/show/looking-back/clock", "timer clock", test_looking_back);
  test_add_with_data ("/show/looking-back/case", "train oll-27", test_looking_back);
  test_add ("/show/lesson-changes-no-choice", test_lesson_changes_no_choice);
  test_add ("/show/lesson-of-a-case", test_lesson_of_a_case);
  test_add ("/show/unreadable-scramble", test_unreadable_scramble);
  return g_test_run ();
}
