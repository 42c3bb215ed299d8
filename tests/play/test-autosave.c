#include <glib/gstdio.h>

#include "play/files.h"
#include "play/lock.h"
#include "play/record.h"
#include "support.h"

static char *
get_path (const char *name)
{
  return g_build_filename (g_get_user_data_dir (), "rubix", "games", name, NULL);
}

static void
play_and_save (RubixGame *game, const char *line)
{
  test_run (game, line);
  rubix_game_flush (game);
}

static void
assert_reopens (const char *moves)
{
  g_autoptr (RubixGame) game = test_game_new ("3");

  test_assert_state (rubix_game_get_state (game), moves);
}

/* The one message must name a file that holds these moves. */
static void
assert_kept_aside (RubixGame *game, const char *moves)
{
  g_auto (GStrv) parts = g_regex_split_simple ("games/(.*)”", test_game_get_messages (game), 0, 0);
  g_autofree char *path = get_path (parts[1]);
  g_autoptr (RubixRecord) record = rubix_record_load (path, NULL);

  g_assert_cmpuint (g_strv_length (parts), ==, 3);
  test_assert_state (rubix_history_get_state (record->history), moves);
}

static void
test_each_puzzle_keeps_its_game (void)
{
  g_autoptr (RubixGame) game = test_game_new ("3");

  test_run (game, "R U");
  test_run (game, "puzzle 4");
  test_run (game, "2F");
  test_run (game, "new 3");
  test_assert_state (rubix_game_get_state (game), "");
  test_run (game, "undo");
  test_assert_state (rubix_game_get_state (game), "R U");
  test_run (game, "puzzle 4x4");
  test_assert_state (rubix_game_get_state (game), "2F");
  g_assert_cmpstr (test_game_get_messages (game), ==, "");
}

static void
test_saves_unasked (void)
{
  g_autoptr (RubixGame) game = test_game_new ("3");
  g_autofree char *path = get_path ("3x3x3.rubix");

  test_run (game, "R");
  while (!g_file_test (path, G_FILE_TEST_EXISTS))
    g_main_context_iteration (NULL, TRUE);
  assert_reopens ("R");
}

static void
test_opening_never_replays (void)
{
  g_autoptr (RubixGame) game = test_game_new ("3");
  g_autofree char *path = get_path ("3x3x3.rubix");
  g_autofree char *text = NULL;

  play_and_save (game, "R2");
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  *strstr (text, "R2") = 'U';
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  assert_reopens ("R2");
}

static void
test_stale_copy (void)
{
  g_autoptr (RubixGame) first = test_game_new ("3");
  g_autoptr (RubixGame) second = test_game_new ("3");

  play_and_save (first, "R");
  play_and_save (second, "U");
  play_and_save (first, "F");
  play_and_save (second, "D");
  assert_reopens ("R F");
  assert_kept_aside (second, "U D");
  g_assert_cmpstr (test_game_get_messages (first), ==, "");
}

static void
test_idle_copy_harms_nobody (void)
{
  g_autoptr (RubixGame) idle = test_game_new ("3");
  g_autoptr (RubixGame) game = NULL;

  play_and_save (idle, "R");
  game = test_game_new ("3");
  play_and_save (game, "U");
  g_clear_object (&idle);
  assert_reopens ("R U");
}

static void
test_held_lock (void)
{
  g_autoptr (RubixGame) game = test_game_new ("3");
  g_autofree char *path = get_path ("3x3x3.rubix.lock");
  g_autoptr (RubixLock) lock = NULL;

  play_and_save (game, "R");
  lock = rubix_lock_take (path);
  play_and_save (game, "U");
  assert_reopens ("R");
  assert_kept_aside (game, "R U");
}

static void
test_damaged_save_is_left_alone (void)
{
  g_autofree char *path = get_path ("3x3x3.rubix");
  g_autoptr (RubixGame) game = NULL;
  g_autofree char *text = NULL;

  g_assert_true (rubix_files_make_folder_for (path, NULL) &&
                 g_file_set_contents (path, "{ \"for", -1, NULL));
  game = test_game_new ("3");
  g_assert_nonnull (strstr (test_game_get_messages (game), "3x3x3.rubix: This file is damaged"));
  play_and_save (game, "R");
  assert_reopens ("R");
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, "{ \"for");
  g_remove (path);
  assert_reopens ("R");
}

static void
test_unwritable_folder (void)
{
  g_autofree char *obstacle = g_build_filename (g_get_user_data_dir (), "rubix", NULL);
  g_autoptr (RubixGame) game = test_game_new ("3");

  g_assert_true (rubix_files_make_folder_for (obstacle, NULL) &&
                 g_file_set_contents (obstacle, "", 0, NULL));
  play_and_save (game, "R");
  test_run (game, "puzzle 4");
  play_and_save (game, "F");
  test_run (game, "puzzle 3");
  play_and_save (game, "U");
  g_assert_true (g_regex_match_simple ("^The game is not being saved.*Not a directory\n$",
                                       test_game_get_messages (game), 0, 0));

  /* Quitting tries once more. */
  g_remove (obstacle);
  g_clear_object (&game);
  assert_reopens ("R U");
}

static void
test_trims_and_says_so (void)
{
  g_autoptr (RubixGame) game = test_game_new ("3");
  g_autoptr (RubixGame) reopened = NULL;
  g_autofree char *path = get_path ("3x3x3.rubix");
  GStatBuf status;

  for (guint i = 0; i < 7; i++)
    play_and_save (game, "scramble 300000");
  g_assert_true (
      g_regex_match_simple ("^[^\n]*trimmed[^\n]*\n$", test_game_get_messages (game), 0, 0));
  g_assert_cmpint (g_stat (path, &status), ==, 0);
  g_assert_cmpint (status.st_size, <=, 4 << 20);
  reopened = test_game_new ("3");
  g_assert_cmpuint (rubix_history_get_length (rubix_game_get_history (reopened)), ==, 5);
  g_assert_true (rubix_state_equal (rubix_game_get_state (reopened), rubix_game_get_state (game)));
}

static void
test_opening_a_file_loses_no_game (void)
{
  g_autoptr (RubixGame) game = test_game_new ("3");
  const char *sample = g_test_get_filename (G_TEST_DIST, "data", "version-1.rubix", NULL);

  test_run (game, "L2 D2");
  g_assert_true (rubix_game_open_file (game, sample, NULL));
  g_assert_true (rubix_game_open_file (game, sample, NULL));
  assert_kept_aside (game, "L2 D2");
}

static void
test_nor_a_game_with_no_history (void)
{
  g_autoptr (RubixGame) game = test_game_new ("3");

  test_run (game, "(R U)1500001");
  g_object_unref (game);
  game = test_game_new ("3");
  g_assert_cmpuint (rubix_history_get_length (rubix_game_get_history (game)), ==, 0);
  g_assert_true (rubix_game_open_file (
      game, g_test_get_filename (G_TEST_DIST, "data", "version-1.rubix", NULL), NULL));
  assert_kept_aside (game, "(R U)76");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/autosave/each-puzzle", test_each_puzzle_keeps_its_game);
  test_add ("/autosave/unasked", test_saves_unasked);
  test_add ("/autosave/never-replays", test_opening_never_replays);
  test_add ("/autosave/stale-copy", test_stale_copy);
  test_add ("/autosave/idle-copy", test_idle_copy_harms_nobody);
  test_add ("/autosave/held-lock", test_held_lock);
  test_add ("/autosave/damaged", test_damaged_save_is_left_alone);
  test_add ("/autosave/unwritable", test_unwritable_folder);
  test_add ("/autosave/trims", test_trims_and_says_so);
  test_add ("/autosave/open-file", test_opening_a_file_loses_no_game);
  test_add ("/autosave/open-file-over-trimmed", test_nor_a_game_with_no_history);
  return g_test_run ();
}
