/* A mode that the game has never heard of gets everything through the one interface. */

#include "support.h"

#define TEST_TYPE_STOPWATCH (test_stopwatch_get_type ())
G_DECLARE_FINAL_TYPE (TestStopwatch, test_stopwatch, TEST, STOPWATCH, RubixMode)

/* Measures how long Space is held, and allows only rotations. */
struct _TestStopwatch {
  RubixMode parent_instance;

  gint64 pressed, held;
};

G_DEFINE_FINAL_TYPE (TestStopwatch, test_stopwatch, RUBIX_TYPE_MODE)

static gboolean
enter (RubixMode *mode, const char *argument, GError **error)
{
  return g_strcmp0 (argument, "badly") != 0 || rubix_refuse (error, RUBIX_ERROR_USAGE, "Not so");
}

static void
bind_keys (RubixMode *mode, RubixKeyMap *keys)
{
  rubix_key_map_bind (keys, "s", "dismiss");
}

static gboolean
filter_key (RubixMode *mode, const RubixKeyEvent *event)
{
  TestStopwatch *self = TEST_STOPWATCH (mode);

  if (!g_str_equal (event->key, "space"))
    return FALSE;
  if (event->is_down)
    self->pressed = event->time;
  else
    self->held = event->time - self->pressed;
  rubix_store_mark_changed (rubix_mode_get_parts (mode)->store);
  return TRUE;
}

static gboolean
filter_move (RubixMode *mode, RubixMove move)
{
  return !rubix_puzzle_is_rotation (
      rubix_document_get_puzzle (rubix_mode_get_parts (mode)->document), move);
}

static void
save (RubixMode *mode, GVariantDict *state)
{
  g_variant_dict_insert (state, "held", "x", TEST_STOPWATCH (mode)->held);
}

static gboolean
restore (RubixMode *mode, GVariant *state)
{
  TEST_STOPWATCH (mode)->held = 0;
  return g_variant_lookup (state, "held", "x", &TEST_STOPWATCH (mode)->held);
}

static void
test_stopwatch_class_init (TestStopwatchClass *klass)
{
  RubixModeClass *mode_class = RUBIX_MODE_CLASS (klass);

  mode_class->id = "stopwatch";
  mode_class->enter = enter;
  mode_class->kept_sections = 1U << RUBIX_SECTION_TURNS;
  mode_class->bind_keys = bind_keys;
  mode_class->filter_key = filter_key;
  mode_class->filter_move = filter_move;
  mode_class->save = save;
  mode_class->restore = restore;
}

static void
test_stopwatch_init (TestStopwatch *self)
{
}

static RubixGame *
start (void)
{
  RubixGame *game = test_game_new ("3");

  rubix_game_add_mode (game, TEST_TYPE_STOPWATCH);
  g_assert_true (rubix_mode_switch (rubix_game_get_mode (game), "stopwatch", NULL, NULL));
  return game;
}

static void
test_input (void)
{
  g_autoptr (RubixGame) game = start ();

  g_assert_false (rubix_game_filter_key (game, &(RubixKeyEvent){ "r", TRUE }));
  g_assert_null (rubix_key_map_lookup (rubix_game_get_mode_keys (game), "f2"));
  g_assert_cmpstr (rubix_key_map_lookup (rubix_game_get_mode_keys (game), "s"), ==, "dismiss");
  test_press (game, "r");
  test_assert_state (rubix_game_get_state (game), "");
  g_assert_true (test_is_in_mode (game, "stopwatch"));

  /* It has no function for a change of state, so that ends it. */
  test_press (game, "y");
  test_assert_state (rubix_game_get_state (game), "y");
  g_assert_true (test_is_in_mode (game, RUBIX_MODE_PLAY));
}

static void
test_saved_with_its_game (void)
{
  g_autoptr (RubixGame) game = start ();
  TestStopwatch *stopwatch = rubix_game_find_mode (game, TEST_TYPE_STOPWATCH);

  g_assert_true (rubix_game_filter_key (game, &(RubixKeyEvent){ "space", TRUE, 1000 }));
  g_assert_true (rubix_game_filter_key (game, &(RubixKeyEvent){ "space", FALSE, 1550 }));
  test_run (game, "puzzle 4");
  g_assert_false (rubix_mode_is_active (RUBIX_MODE (stopwatch)));
  g_assert_cmpint (stopwatch->held, ==, 0);
  test_run (game, "puzzle 3");
  g_assert_true (rubix_mode_is_active (RUBIX_MODE (stopwatch)));
  g_assert_cmpint (stopwatch->held, ==, 550);
  test_press (game, "escape");
  g_assert_true (test_is_in_mode (game, RUBIX_MODE_PLAY));
}

static void
test_refusal_goes_back_to_play (void)
{
  g_autoptr (RubixGame) game = start ();
  GError *error = NULL;

  test_run (game, "enter-colors");
  g_assert_false (rubix_mode_switch (rubix_game_get_mode (game), "stopwatch", "badly", &error));
  test_assert_refusal (&error, "usage", "Not so");
  g_assert_true (test_is_in_mode (game, RUBIX_MODE_PLAY));
  test_assert_colors (rubix_viewport_get_scene (rubix_game_get_viewport (game)).colors, "");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/mode/input", test_input);
  test_add ("/mode/saved-with-its-game", test_saved_with_its_game);
  test_add ("/mode/refusal-goes-back-to-play", test_refusal_goes_back_to_play);
  return g_test_run ();
}
