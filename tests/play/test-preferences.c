#include "play/files.h"
#include "support.h"

static const char *
look_up (RubixGame *game, const char *key)
{
  return rubix_key_map_lookup (rubix_game_get_key_map (game), key);
}

static void
test_choices_come_back (void)
{
  g_autoptr (RubixGame) first = test_game_new ("3");
  g_autoptr (RubixGame) second = test_game_new ("4");
  g_autoptr (RubixGame) later = NULL;

  test_run (first, "set colors japanese");
  test_run (second, "set turn-time 55");
  test_run (first, "set color-U #010203");
  test_run (first, "bind = R U R' U'");
  g_assert_nonnull (strstr (test_game_get_messages (first), "The key = no longer does “Zoom in”"));
  test_run (first, "bind Shift+j scramble 3");
  test_run (first, "bind q");
  test_run (first, "bind R");
  later = test_game_new ("2");
  g_assert_cmpuint (rubix_preferences_get_turn_time (rubix_game_get_preferences (later)), ==, 55);
  g_assert_cmphex (rubix_game_get_palette (later)->colors[0], ==, 0x010203);
  g_assert_cmpstr (rubix_rgb_get_name (rubix_game_get_palette (later)->colors[3]), ==, "blue");
  g_assert_cmpstr (look_up (later, "="), ==, "R U R' U'");
  g_assert_cmpstr (look_up (later, "J"), ==, "scramble 3");
  g_assert_null (look_up (later, "q"));
  g_assert_null (look_up (later, "R"));

  test_run (later, "set colors standard");
  test_run (later, "reset-keys");
  g_assert_cmpstr (rubix_rgb_get_name (rubix_game_get_palette (later)->colors[0]), ==, "white");
  g_assert_cmpstr (look_up (later, "Q"), ==, "quit");
}

static void
test_refusals (void)
{
  static const char *const rows[][2] = {
    { "set colors plaid", "japanese" },   { "set turn-time -1", "milliseconds" },
    { "set color-Q red", "no face" },     { "set color-U #12345", "not a color" },
    { "set volume 11", "no preference" }, { "bind ctrl+q undo", "always quits" },
    { "bind hyper undo", "no key" },
  };
  g_autoptr (RubixGame) game = test_game_new ("3");

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    GError *error = NULL;

    g_assert_false (rubix_command_run_line (game, rows[i][0], &error));
    test_assert_refusal (&error, "input", rows[i][1]);
  }
}

static void
test_cstimer_takes_over (void)
{
  g_autoptr (RubixGame) game = test_game_new ("3");

  test_run (game, "set keys cstimer");
  for (char key[] = "0"; key[0] <= 'z'; key[0]++)
    g_assert_true (!g_ascii_isalnum (key[0]) ||
                   (g_ascii_isdigit (key[0]) && look_up (game, key) == NULL) ||
                   g_str_has_prefix (look_up (game, key), "turn "));
  g_assert_cmpstr (look_up (game, "i"), ==, "turn R");
  g_assert_null (look_up (game, "space"));
  g_assert_null (look_up (game, "enter"));
  g_assert_cmpstr (look_up (game, "escape"), ==, "dismiss");
  g_assert_cmpstr (look_up (game, "ctrl+q"), ==, "quit");
}

static void
test_edited_file (void)
{
  g_autofree char *path =
      g_build_filename (g_get_user_config_dir (), "rubix", "preferences.ini", NULL);
  g_autoptr (RubixPreferences) preferences = rubix_preferences_new ();
  g_autofree char *text = NULL;
  GError *error = NULL;

  g_assert_true (rubix_files_make_folder_for (path, NULL));
  g_assert_true (g_file_set_contents (
      path, "\ufeff[preferences]\r\nnet=maybe\r\nletters = on \r\nlater=1\r\n", -1, NULL));
  g_assert_false (rubix_preferences_load (preferences, &error));
  test_assert_refusal (&error, "input", "preferences.ini: “maybe”");
  g_assert_true (rubix_preferences_is_on (preferences, RUBIX_OPTION_LETTERS));
  g_assert_true (rubix_preferences_set (preferences, "net", "on", NULL));
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_nonnull (strstr (text, "later=1"));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/preferences/come-back", test_choices_come_back);
  test_add ("/preferences/refusals", test_refusals);
  test_add ("/preferences/cstimer", test_cstimer_takes_over);
  test_add ("/preferences/edited-file", test_edited_file);
  return g_test_run ();
}
