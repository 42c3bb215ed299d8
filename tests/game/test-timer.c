/* Timing solves, of a real puzzle and of the one on screen. */

#include "game/modes/guide.h"
#include "solve/scramble/events.h"
#include "timer-checks.h"

static RubixScene
get_scene (RubixGame *game)
{
  return rubix_viewport_get_final_scene (rubix_game_get_viewport (game));
}

static RubixAlgorithm *
invert_scramble (RubixGame *game)
{
  RubixAlgorithm *moves =
      test_parse (rubix_game_get_puzzle (game), test_timer_show (game)->scramble);

  rubix_algorithm_invert (moves);
  return moves;
}

static void
test_real_puzzle (void)
{
  g_autoptr (RubixGame) game = test_timer_new ("timer");
  g_autofree char *scramble = g_strdup (test_timer_show (game)->scramble);
  const gint64 before = g_get_real_time () / 1000;
  g_autoptr (RubixTimedSolve) solve = NULL;
  g_autoptr (RubixGame) later = NULL;

  test_assert_colors (get_scene (game).colors, scramble);
  test_timer_solve (game, 12345);
  solve = test_timer_dup_latest (game);
  g_assert_cmpuint (solve->timing.time, ==, 12345);
  g_assert_cmpstr (solve->scramble, ==, scramble);
  g_assert_cmpint (solve->start, >=, before - 1);
  g_assert_null (solve->moves);
  g_assert_cmpstr (test_timer_show (game)->clock, ==, "12.34");
  g_assert_cmpstr (test_timer_show (game)->scramble, !=, scramble);
  g_assert_false (test_timer_show (game)->is_focused);
  g_assert_cmpuint (rubix_history_get_length (rubix_game_get_history (game)), ==, 0);

  later = test_timer_new ("timer last");
  test_timer_assert_session (later, "3×3×3 Cube: 12.34");
}

static void
test_news (void)
{
  g_autoptr (RubixGame) game = test_timer_new ("timer");

  test_timer_solve (game, 12000);
  g_assert_cmpstr (test_timer_show (game)->news, ==, "");
  test_timer_solve (game, 11000);
  g_assert_cmpstr (test_timer_show (game)->news, ==, "New best: single 11.00");
  test_timer_solve (game, 11009);
  g_assert_false (test_timer_show (game)->is_best);
  test_timer_solve (game, 10000);
  g_assert_cmpstr (test_timer_show (game)->news, ==, "New best: single 10.00 and mo3 10.67");
  test_run (game, "comment nice");
  g_assert_true (test_timer_show (game)->is_best);
  test_run (game, "plus-two");
  g_assert_cmpstr (test_timer_show (game)->news, ==, "");
  g_assert_cmpstr (test_timer_show (game)->clock, ==, "12.00+");
}

static void
fail_cb (void)
{
  g_assert_not_reached ();
}

static void
test_harmless_keys (void)
{
  static const char *const keys[] = { "escape", "escape", "enter", "space", "f2", "f5", "home" };
  g_autoptr (RubixGame) game = test_timer_new ("timer");
  g_autofree char *scramble = g_strdup (test_timer_show (game)->scramble);

  g_signal_connect (rubix_game_get_messenger (game), "request", fail_cb, NULL);
  for (char key[] = "!"; *key <= '~'; ++*key)
    if (*key != '?')
      test_timer_tap (game, key, 1000);
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    test_timer_tap (game, keys[i], 1000);
  g_assert_cmpstr (test_timer_show (game)->scramble, ==, scramble);
  g_assert_cmpuint (rubix_history_get_length (rubix_game_get_history (game)), ==, 0);
  test_timer_assert_session (game, "3×3×3 Cube:");
  test_run (game, "timer off");
  g_assert_true (test_is_in_mode (game, RUBIX_MODE_PLAY));
}

static void
test_inspection (void)
{
  g_autoptr (RubixGame) game = test_timer_new ("timer");

  test_timer_tap (game, "f3", 0);
  test_timer_tap (game, "space", 1000);
  g_assert_cmpint (test_timer_show (game)->phase, ==, RUBIX_WATCH_INSPECTING);
  test_timer_tap (game, "escape", 2000);
  g_assert_cmpint (test_timer_show (game)->phase, ==, RUBIX_WATCH_IDLE);
  test_timer_tap (game, "space", 3000);
  rubix_game_filter_key (game, &(RubixKeyEvent){ "space", TRUE, 17000 });
  rubix_game_filter_key (game, &(RubixKeyEvent){ "space", FALSE, 18000 });
  test_timer_tap (game, "escape", 28000);
  test_timer_assert_session (game, "3×3×3 Cube: 12.00+");

  test_run (game, "timer 333bf");
  test_timer_solve (game, 60000);
  test_timer_assert_session (game, "3×3×3 Blindfolded: 1:00.00");
}

static void
test_on_screen (gconstpointer puzzle)
{
  g_autofree char *line = g_strconcat ("timer ", puzzle, NULL);
  g_autoptr (RubixGame) game = test_timer_new (line);
  g_autoptr (RubixAlgorithm) moves = invert_scramble (game);
  g_autoptr (RubixTimedSolve) solve = NULL;
  g_auto (GStrv) kept = NULL;
  g_autofree char *end = NULL;

  test_run (game, "set timed-puzzle screen");
  test_timer_turn (game, moves, 5000, 100);
  solve = test_timer_dup_latest (game);
  kept = g_strsplit (solve->moves, " ", -1);
  end = g_strdup_printf ("@%u", solve->timing.time);
  g_assert_cmpuint (solve->timing.time, ==, 100 * ((guint64) g_strv_length (kept) - 1));
  g_assert_true (g_str_has_suffix (kept[0], "@0"));
  g_assert_true (g_str_has_suffix (solve->moves, end));

  /* Turns too many start nothing. */
  test_timer_show (game);
  test_timer_turn (game, moves, 50000, 100);
  g_assert_cmpint (test_timer_show (game)->phase, ==, RUBIX_WATCH_IDLE);
  g_assert_true (rubix_sticker_values_are_uniform (get_scene (game).colors));
  test_timer_tap (game, "space", 90000);
  test_assert_colors (get_scene (game).colors, test_timer_show (game)->scramble);
  g_assert_cmpuint (rubix_history_get_length (rubix_game_get_history (game)), ==, 0);
}

static void
test_giving_up (void)
{
  g_autoptr (RubixGame) game = test_timer_new ("timer");
  g_autoptr (RubixTimedSolve) solve = NULL;

  test_run (game, "set inspection on");
  test_run (game, "set timed-puzzle screen");
  g_assert_true (rubix_sticker_values_are_uniform (get_scene (game).colors));
  test_timer_tap (game, "space", 1000);
  test_timer_tap (game, "y", 2000);
  g_assert_cmpint (test_timer_show (game)->phase, ==, RUBIX_WATCH_INSPECTING);
  test_timer_tap (game, "r", 3000);
  test_timer_tap (game, "space", 3100);
  test_timer_tap (game, "U", 3250);
  test_refuse (game, "R U", "one move at a time");
  test_timer_tap (game, "escape", 4000);
  solve = test_timer_dup_latest (game);
  g_assert_cmpstr (solve->moves, ==, "y@0 R@0 U'@250");
  test_timer_assert_session (game, "3×3×3 Cube: DNF(1.00)");
}

static void
test_scrambles (void)
{
  g_autoptr (RubixGame) game = test_timer_new ("timer 222");
  g_autofree char *first = g_strdup (test_timer_show (game)->scramble);
  g_autofree char *second = NULL;

  test_run (game, "next-scramble");
  second = g_strdup (test_timer_show (game)->scramble);
  test_run (game, "previous-scramble");
  g_assert_cmpstr (test_timer_show (game)->scramble, ==, first);
  test_run (game, "add-time 456");
  g_assert_cmpstr (test_timer_show (game)->scramble, ==, second);
  test_timer_assert_session (game, "2×2×2 Cube: 4.56");

  test_run (game, "timer 333mbf");
  test_run (game, "cubes 3");
  g_assert_nonnull (strstr (test_timer_show (game)->scramble, "\n3. "));
  test_run (game, "timer FMC");
  test_timer_show (game);
  rubix_game_filter_key (game, &(RubixKeyEvent){ "space", TRUE, 0 });
  rubix_game_filter_key (game, &(RubixKeyEvent){ "space", FALSE, 1000 });
  g_assert_cmpint (test_timer_show (game)->phase, ==, RUBIX_WATCH_IDLE);
  test_run (game, "add-time 28");
  test_refuse (game, "add-time 28.5", "number of moves");
  test_refuse (game, "correct-time 28.00+2", "number of moves");
  test_run (game, "add-time DNF");
  test_timer_assert_session (game, "3×3×3 Fewest Moves: 28.00 DNF");
  test_refuse (game, "timer cheese", "cheese");
}

static void
check_event (RubixGame *game, const char *event)
{
  g_autofree char *line = g_strconcat ("timer ", event, NULL);
  g_autofree char *first = NULL;
  const char *scramble;

  test_run (game, line);
  scramble = test_timer_show (game)->scramble;
  first = g_str_has_prefix (scramble, "1. ")
              ? g_strndup (scramble + 3, strcspn (scramble + 3, "\n"))
              : g_strdup (scramble);
  g_assert_cmpstr (rubix_times_get_session (rubix_game_get_times (game))->event, ==, event);
  g_assert_false (rubix_sticker_values_are_uniform (get_scene (game).colors));
  test_assert_colors (get_scene (game).colors, first);
}

/* The scrambles of the first few need large tables. */
static void
test_every_event (void)
{
  static const char *const slow[] = { "4x4x4", "fto", NULL };
  static const char *const others[] = { "3x3x4", "bicube", "helicopter", "gigaminx" };
  g_autoptr (RubixGame) game = test_timer_new ("timer");

  for (const RubixEvent *event = rubix_event_list (); event->id != NULL; event++)
    if (g_test_slow () || !g_strv_contains (slow, event->puzzle))
      check_event (game, event->id);
  for (guint i = 0; i < G_N_ELEMENTS (others); i++)
    check_event (game, others[i]);
  g_assert_cmpuint (rubix_times_get_sessions (rubix_game_get_times (game))->len, ==, 1);
}

static void
test_coming_back (void)
{
  g_autoptr (RubixGame) game = test_timer_new ("timer");
  g_autofree char *scramble = g_strdup (test_timer_show (game)->scramble);

  test_refuse (game, "guide", "already solved");
  g_assert_true (test_is_in_mode (game, RUBIX_MODE_TIMER));
  test_run (game, "scramble");
  test_run (game, "guide");
  test_settle (game);
  g_assert_true (test_is_in_mode (game, RUBIX_MODE_GUIDE));
  test_run (game, "dismiss");
  g_assert_cmpstr (test_timer_show (game)->scramble, ==, scramble);

  test_run (game, "timer off");
  test_run (game, "guide");
  test_settle (game);
  test_run (game, "dismiss");
  g_assert_true (test_is_in_mode (game, RUBIX_MODE_PLAY));
}

int
main (int argc, char **argv)
{
  static const char *const puzzles[] = { "3x3x3", "square-1", "megaminx", "bicube", "clock" };

  test_init (&argc, &argv);
  test_add ("/timer/real-puzzle", test_real_puzzle);
  test_add ("/timer/news", test_news);
  test_add ("/timer/harmless-keys", test_harmless_keys);
  test_add ("/timer/inspection", test_inspection);
  for (guint i = 0; i < G_N_ELEMENTS (puzzles); i++) {
    g_autofree char *path = g_strconcat ("/timer/on-screen/", puzzles[i], NULL);

    test_add_with_data (path, puzzles[i], test_on_screen);
  }
  test_add ("/timer/giving-up", test_giving_up);
  test_add ("/timer/scrambles", test_scrambles);
  test_add ("/timer/every-event", test_every_event);
  test_add ("/timer/coming-back", test_coming_back);
  return g_test_run ();
}
