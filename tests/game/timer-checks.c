#include "timer-checks.h"

static RubixTimer *
get_timer (RubixGame *game)
{
  return rubix_game_find_mode (game, RUBIX_TYPE_TIMER);
}

const RubixTimerDisplay *
test_timer_show (RubixGame *game)
{
  g_assert_true (test_is_in_mode (game, RUBIX_MODE_TIMER));
  while (rubix_scramble_queue_get (rubix_timer_get_scrambles (get_timer (game))) == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_object_set_data_full (G_OBJECT (game), "display", rubix_timer_dup_display (get_timer (game)),
                          (GDestroyNotify) rubix_timer_display_free);
  return g_object_get_data (G_OBJECT (game), "display");
}

RubixGame *
test_timer_new (const char *line)
{
  RubixGame *game = test_game_new ("3");

  test_run (game, line);
  test_timer_show (game);
  return game;
}

void
test_timer_tap (RubixGame *game, const char *key, guint32 time)
{
  if (!rubix_game_filter_key (game, &(RubixKeyEvent){ key, TRUE, time })) {
    g_autofree char *line = g_strdup (rubix_key_map_lookup (rubix_game_get_mode_keys (game), key));

    if (line != NULL)
      test_run (game, line);
  }
  rubix_game_filter_key (game, &(RubixKeyEvent){ key, FALSE, time });
}

void
test_timer_solve (RubixGame *game, guint32 duration)
{
  static guint32 time = 0;

  test_timer_show (game);
  time += 1000;
  g_assert_true (rubix_game_filter_key (game, &(RubixKeyEvent){ "space", TRUE, time }));
  time += 500;
  rubix_game_filter_key (game, &(RubixKeyEvent){ "space", FALSE, time });
  g_assert_true (test_timer_show (game)->is_focused);
  time += duration;
  test_timer_tap (game, "q", time);
}

void
test_timer_turn (RubixGame *game, const RubixAlgorithm *moves, guint32 time, guint32 gap)
{
  for (guint i = 0; i < rubix_algorithm_get_length (moves); i++) {
    g_autoptr (RubixAlgorithm) one = rubix_algorithm_new ();

    rubix_algorithm_append (one, rubix_algorithm_get_move (moves, i));
    rubix_timer_note_event (get_timer (game), time + i * gap);
    g_assert_true (rubix_game_perform (game, NULL, one, NULL));
  }
}

RubixTimedSolve *
test_timer_dup_latest (RubixGame *game)
{
  RubixTimes *times = rubix_game_get_times (game);
  RubixTimedSolve *solve = rubix_times_dup_solve (
      times, rubix_statistics_count (rubix_times_get_statistics (times)) - 1);

  g_assert_nonnull (solve);
  return solve;
}

void
test_timer_assert_session (RubixGame *game, const char *expected)
{
  RubixTimes *times = rubix_game_get_times (game);
  g_autoptr (GString) text = g_string_new (rubix_times_get_session (times)->name);

  g_string_append_c (text, ':');
  for (guint i = 0; i < rubix_statistics_count (rubix_times_get_statistics (times)); i++) {
    g_autofree char *time = rubix_timing_to_text (rubix_times_get_timing (times, i));

    g_string_append_printf (text, " %s", time);
  }
  g_assert_cmpstr (text->str, ==, expected);
}
