#include <glib/gstdio.h>
#include <utime.h>

#include "base/files.h"
#include "base/lock.h"
#include "game/modes/color-entry.h"
#include "store/record.h"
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
  rubix_store_flush (rubix_game_get_store (game));
}

static void
assert_reopens (const char *moves)
{
  g_autoptr (RubixGame) game = test_game_new ("3");

  test_assert_state (rubix_game_get_state (game), moves);
}

/* The one message must name a file. */
static char *
get_named_path (RubixGame *game)
{
  g_auto (GStrv) parts = g_regex_split_simple ("games/(.*)”", test_game_get_messages (game), 0, 0);

  g_assert_cmpuint (g_strv_length (parts), ==, 3);
  return get_path (parts[1]);
}

/* Returns the number of its edits. */
static guint
assert_kept_aside (RubixGame *game, const char *moves)
{
  g_autofree char *path = get_named_path (game);
  g_autoptr (RubixRecord) record = rubix_record_load (path, NULL);

  test_assert_state (rubix_history_get_state (record->history), moves);
  return rubix_history_get_length (record->history);
}

/* A file in the folder's place stops every save, even root's. */
static char *
block_saving (void)
{
  char *obstacle = g_build_filename (g_get_user_data_dir (), "rubix", NULL);

  g_assert_true (rubix_files_make_folder_for (obstacle, NULL) &&
                 g_file_set_contents (obstacle, "", 0, NULL));
  return obstacle;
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
count_cb (gpointer count)
{
  ++*(guint *) count;
}

/* The worker waits for the lock, and gets it only because the main loop goes on meanwhile. */
static void
test_main_loop_does_not_wait (void)
{
  g_autoptr (RubixGame) game = test_game_new ("3");
  g_autofree char *path = get_path ("3x3x3.rubix.lock");
  g_autoptr (RubixLock) lock = NULL;
  guint n_writes = 0;

  play_and_save (game, "R");
  lock = rubix_lock_take (path);
  g_signal_connect_swapped (rubix_game_get_store (game), "saving", G_CALLBACK (count_cb),
                            &n_writes);
  test_run (game, "U");
  while (n_writes == 0)
    g_main_context_iteration (NULL, TRUE);
  g_clear_pointer (&lock, rubix_lock_release);

  /* A turn that is made during the write gets one of its own. */
  test_run (game, "F");
  while (n_writes == 1)
    g_main_context_iteration (NULL, TRUE);
  rubix_store_flush (rubix_game_get_store (game));
  g_assert_cmpuint (n_writes, ==, 2);
  g_assert_cmpstr (test_game_get_messages (game), ==, "");
  assert_reopens ("R U F");
}

static void
test_archive_waits_for_room (void)
{
  g_autofree char *obstacle = block_saving ();
  g_autoptr (RubixGame) game = test_game_new ("3");

  play_and_save (game, "F");
  play_and_save (game, "(R2 U2)720001");
  g_remove (obstacle);
  g_object_set_data (G_OBJECT (game), "messages", NULL);
  play_and_save (game, "B");
  g_assert_cmpuint (assert_kept_aside (game, "F R2 U2"), ==, 2);
  assert_reopens ("F R2 U2 B");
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
  g_autofree char *obstacle = block_saving ();
  g_autoptr (RubixGame) game = test_game_new ("3");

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

  /* What goes next is in the archive too, and the next program knows that. */
  play_and_save (reopened, "scramble 300000");
  g_assert_cmpstr (test_game_get_messages (reopened), ==, "");
}

static void
test_history_before_a_huge_edit (void)
{
  g_autoptr (RubixGame) game = test_game_new ("3");

  play_and_save (game, "F");
  play_and_save (game, "D");
  play_and_save (game, "(R2 U2)720001");
  play_and_save (game, "B");
  g_assert_cmpuint (assert_kept_aside (game, "F D R2 U2"), ==, 3);
  assert_reopens ("F D R2 U2 B");
}

static void
test_opening_a_file_keeps_entered_colors (void)
{
  g_autoptr (RubixGame) game = test_game_new ("4");
  g_autofree char *file = g_build_filename (g_get_user_data_dir (), "a.rubix", NULL);
  g_autofree char *kept = NULL;

  play_and_save (game, "R");
  g_assert_true (rubix_store_save_file (rubix_game_get_store (game), file, NULL));
  test_run (game, "enter-colors");
  test_run (game, "paint red");
  test_run (game, "paint blue");
  g_object_unref (game);

  game = test_game_new ("3");
  g_assert_true (rubix_store_open_file (rubix_game_get_store (game), file, NULL));
  kept = get_named_path (game);
  g_assert_true (rubix_store_open_file (rubix_game_get_store (game), kept, NULL));
  g_assert_cmpuint (rubix_draft_editor_count_blanks (rubix_color_entry_get_editor (
                        RUBIX_COLOR_ENTRY (rubix_game_get_mode (game)))),
                    ==, 94);
}

static void
test_color_blind_files_get_the_real_colors (void)
{
  g_autoptr (RubixGame) game = test_game_new ("3");
  g_autofree char *file = g_build_filename (g_get_user_data_dir (), "a.rubix", NULL);

  test_run (game, "set color-F sky blue");
  test_run (game, "set color-R purple");
  play_and_save (game, "R");
  g_assert_true (rubix_store_save_file (rubix_game_get_store (game), file, NULL));
  for (int blind = FALSE; blind <= TRUE; blind++) {
    test_run (game, blind ? "set colors color-blind" : "set colors standard");
    g_assert_true (rubix_store_open_file (rubix_game_get_store (game), file, NULL));
    g_assert_cmpstr (rubix_rgb_get_name (rubix_game_get_palette (game)->colors[2]), ==,
                     blind ? "green" : "sky blue");
  }
}

static void
test_a_game_that_cannot_be_kept_is_not_replaced (void)
{
  g_autofree char *obstacle = block_saving ();
  g_autofree char *file = g_strconcat (obstacle, ".rubix", NULL);
  const char *sample = g_test_get_filename (G_TEST_DIST, "data", "version-1.rubix", NULL);
  g_autoptr (RubixGame) game = test_game_new ("3");
  GError *error = NULL;

  test_run (game, "L2");
  test_run (game, "puzzle 2");
  g_assert_false (rubix_store_open_file (rubix_game_get_store (game), sample, &error));
  test_assert_refusal (&error, "input", "Not opened");
  g_assert_cmpstr (rubix_puzzle_get_name (rubix_game_get_puzzle (game)), ==, "2x2x2");
  test_run (game, "puzzle 3");
  test_assert_state (rubix_game_get_state (game), "L2");
  g_assert_true (rubix_store_save_file (rubix_game_get_store (game), file, NULL));
  g_assert_true (rubix_store_open_file (rubix_game_get_store (game), sample, NULL));
}

static void
test_quitting_knows_every_unsaved_game (void)
{
  g_autofree char *obstacle = block_saving ();
  g_autofree char *file = g_strconcat (obstacle, ".rubix", NULL);
  g_autoptr (RubixGame) game = test_game_new ("3");
  const RubixPuzzle *first = NULL;
  GError *error = NULL;

  g_assert_true (rubix_store_save_all (rubix_game_get_store (game), NULL, NULL));
  test_run (game, "R");
  test_run (game, "puzzle 4");
  test_run (game, "F");
  g_assert_false (rubix_store_save_all (rubix_game_get_store (game), NULL, &error));
  test_assert_refusal (&error, "input", "games of 4×4×4, 3×3×3 are not saved");

  g_assert_true (rubix_store_save_file (rubix_game_get_store (game), file, NULL));
  test_run (game, "puzzle 2");
  g_assert_false (rubix_store_save_all (rubix_game_get_store (game), &first, &error));
  test_assert_refusal (&error, "input", "game of 3×3×3 are not saved");
  g_assert_cmpstr (rubix_puzzle_get_name (first), ==, "3x3x3");

  g_remove (obstacle);
  g_assert_true (rubix_store_save_all (rubix_game_get_store (game), NULL, NULL));
  assert_reopens ("R");
}

static void
test_only_its_own_leftovers_are_cleared (void)
{
  static const struct {
    const char *name, *text;
    gboolean old, cleared;
  } rows[] = {
    { ".rubix-unfinished-1.A1B2C3", "{", TRUE, TRUE },
    { ".rubix-unfinished-2", "{", FALSE, FALSE },
    { "3x3x3.rubix.A1B2C3", "{\n  \"format\" : \"rubix\",\n  \"vers", TRUE, TRUE },
    { "4x4x4.rubix.Z9Y8X7", "", TRUE, TRUE },
    { "3x3x3.rubix.BACKUP", "{\n  \"format\" : \"rubix\",\n  \"history\" : []\n}\n", TRUE, FALSE },
    { "3x3x3.rubix.README", "My best solve", TRUE, FALSE },
    { "notes.A1B2C3", "", TRUE, FALSE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autofree char *path = get_path (rows[i].name);

    g_assert_true (rubix_files_make_folder_for (path, NULL) &&
                   g_file_set_contents (path, rows[i].text, -1, NULL));
    g_assert_true (!rows[i].old || g_utime (path, &(struct utimbuf){ 1, 1 }) == 0);
    assert_reopens ("");
    g_assert_cmpint (g_file_test (path, G_FILE_TEST_EXISTS), ==, !rows[i].cleared);
  }
}

static void
test_opening_a_file_loses_no_game (void)
{
  g_autoptr (RubixGame) game = test_game_new ("3");
  const char *sample = g_test_get_filename (G_TEST_DIST, "data", "version-1.rubix", NULL);

  test_run (game, "L2 D2");
  g_assert_true (rubix_store_open_file (rubix_game_get_store (game), sample, NULL));
  g_assert_true (rubix_store_open_file (rubix_game_get_store (game), sample, NULL));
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
  g_assert_true (rubix_store_open_file (
      rubix_game_get_store (game),
      g_test_get_filename (G_TEST_DIST, "data", "version-1.rubix", NULL), NULL));
  assert_kept_aside (game, "(R U)76");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/store/each-puzzle", test_each_puzzle_keeps_its_game);
  test_add ("/store/unasked", test_saves_unasked);
  test_add ("/store/never-replays", test_opening_never_replays);
  test_add ("/store/stale-copy", test_stale_copy);
  test_add ("/store/idle-copy", test_idle_copy_harms_nobody);
  test_add ("/store/held-lock", test_held_lock);
  test_add ("/store/worker", test_main_loop_does_not_wait);
  test_add ("/store/archive-later", test_archive_waits_for_room);
  test_add ("/store/damaged", test_damaged_save_is_left_alone);
  test_add ("/store/unwritable", test_unwritable_folder);
  test_add ("/store/trims", test_trims_and_says_so);
  test_add ("/store/open-file", test_opening_a_file_loses_no_game);
  test_add ("/store/open-file-over-trimmed", test_nor_a_game_with_no_history);
  test_add ("/store/huge-entry", test_history_before_a_huge_edit);
  test_add ("/store/open-file-over-colors", test_opening_a_file_keeps_entered_colors);
  test_add ("/store/open-file-unkept", test_a_game_that_cannot_be_kept_is_not_replaced);
  test_add ("/store/color-blind-file", test_color_blind_files_get_the_real_colors);
  test_add ("/store/quitting", test_quitting_knows_every_unsaved_game);
  test_add ("/store/leftovers", test_only_its_own_leftovers_are_cleared);
  return g_test_run ();
}
