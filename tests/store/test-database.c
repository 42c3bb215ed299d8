#include <glib/gstdio.h>
#include <sqlite3.h>

#include "store/times-checks.h"
#include "store/times/backups.h"
#include "support.h"

static RubixSession *
add_main_session (RubixDatabase *database)
{
  RubixSession *session = rubix_session_new ("Main", "333");

  test_database_add (database, session, 10000);
  return session;
}

static void
test_reading_makes_no_file (void)
{
  g_autofree char *path = rubix_database_dup_path ();
  g_autoptr (RubixDatabase) reader = test_database_open ();
  g_autoptr (RubixDatabase) writer = test_database_open ();
  g_autoptr (RubixSession) session = NULL;
  GStatBuf status;

  test_database_assert (reader, "");
  g_assert_false (rubix_database_has_changed (reader));
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));

  session = add_main_session (writer);
  g_assert_cmpint (g_stat (path, &status), ==, 0);
  g_assert_cmpuint (status.st_mode & 0777, ==, 0600);
  g_assert_false (rubix_database_has_changed (writer));
  g_assert_true (rubix_database_has_changed (reader));
  g_assert_false (rubix_database_has_changed (reader));

  /* Neither reading nor writing hides another's change. */
  test_database_add (writer, session, 11000);
  test_database_add (reader, session, 12000);
  test_database_assert (reader, "Main/333: 10 11 12");
  g_assert_true (rubix_database_has_changed (reader));
}

static void
test_in_memory (void)
{
  g_autofree char *path = rubix_database_dup_path ();
  g_autoptr (RubixDatabase) database = rubix_database_open (TRUE, NULL);

  test_database_assert (database, "");
  rubix_session_free (add_main_session (database));
  test_database_assert (database, "Main/333: 10");
  g_assert_false (rubix_database_has_changed (database));
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
}

static RubixTimedSolve *
make_full_solve (void)
{
  static const guint32 splits[] = { 2000, 2000, 11000 };
  RubixTimedSolve *solve = rubix_timed_solve_new ((RubixTiming){ 12345, 4000 }, 1767225600123,
                                                  "R U\nR' U'", "größer '魔方'; -- 🎲");

  solve->moves = g_strdup ("U@0 R@700 U'@1500 R'@12345");
  solve->splits = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof *splits), splits,
                                       G_N_ELEMENTS (splits));
  solve->case_name = g_strdup ("pll-t");
  solve->had_help = TRUE;
  return solve;
}

static void
assert_is_full_solve (RubixDatabase *database, gint64 id)
{
  g_autoptr (RubixTimedSolve) expected = make_full_solve ();
  g_autoptr (RubixTimedSolve) solve = rubix_database_read_solve (database, id, NULL);

  g_assert_cmpint (solve->id, ==, id);
  g_assert_cmpuint (solve->timing.time, ==, expected->timing.time);
  g_assert_cmpint (solve->timing.penalty, ==, expected->timing.penalty);
  g_assert_cmpint (solve->start, ==, expected->start);
  g_assert_cmpstr (solve->scramble, ==, expected->scramble);
  g_assert_cmpstr (solve->comment, ==, expected->comment);
  g_assert_cmpstr (solve->moves, ==, expected->moves);
  g_assert_cmpuint (solve->splits->len, ==, expected->splits->len);
  for (guint i = 0; i < solve->splits->len; i++)
    g_assert_cmpuint (g_array_index (solve->splits, guint32, i), ==,
                      g_array_index (expected->splits, guint32, i));
  g_assert_cmpstr (solve->case_name, ==, expected->case_name);
  g_assert_true (solve->had_help);
}

static guint
count_case (RubixDatabase *database, const char *name)
{
  g_autoptr (GPtrArray) solves = rubix_database_list_case (database, name, NULL);

  return solves->len;
}

static RubixSessionLog *
read_session (RubixDatabase *database, RubixSession *session, GError **error)
{
  g_autoptr (GPtrArray) sessions = g_ptr_array_new ();
  g_autoptr (GPtrArray) logs = NULL;

  g_ptr_array_add (sessions, session);
  logs = rubix_database_read_sessions (database, sessions, error);
  return logs != NULL ? g_ptr_array_steal_index (logs, 0) : NULL;
}

static void
test_whole_solve (void)
{
  g_autoptr (RubixDatabase) database = test_database_open ();
  g_autoptr (RubixSession) session = add_main_session (database);
  g_autoptr (RubixTimedSolve) solve = make_full_solve ();
  g_autoptr (RubixSessionLog) log = NULL;
  g_autoptr (GArray) ids = NULL;

  g_assert_true (rubix_database_add_solve (database, session, solve, NULL));
  g_assert_cmpint (session->used, >, 0);
  assert_is_full_solve (database, solve->id);
  log = read_session (database, session, NULL);
  g_assert_cmpuint (log->solves->len, ==, 2);
  g_assert_cmpstr (((RubixTimedSolve *) log->solves->pdata[1])->comment, ==, solve->comment);

  ids = test_one_id (solve->id);
  g_assert_cmpuint (count_case (database, "pll-t"), ==, 1);
  g_assert_cmpuint (count_case (database, "pll-y"), ==, 0);
  g_assert_true (rubix_database_set_session_deleted (database, session->id, TRUE, NULL));
  g_assert_cmpuint (count_case (database, "pll-t"), ==, 0);
  g_assert_true (rubix_database_set_session_deleted (database, session->id, FALSE, NULL));
  g_assert_true (rubix_database_set_solves_deleted (database, ids, TRUE, NULL));
  g_assert_cmpuint (count_case (database, "pll-t"), ==, 0);
}

static void
test_changes (void)
{
  g_autoptr (RubixDatabase) database = test_database_open ();
  g_autoptr (RubixSession) first = add_main_session (database);
  g_autoptr (RubixSession) second = rubix_session_new ("Other", "222");
  const gint64 id = test_database_add (database, first, 11000);
  g_autoptr (GArray) ids = test_one_id (id);
  g_autoptr (RubixTimedSolve) solve = NULL;

  test_database_add (database, first, 12000);
  g_assert_true (rubix_database_put_session (database, second, NULL));
  g_assert_true (rubix_database_set_solves_deleted (database, ids, TRUE, NULL));
  test_database_assert (database, "Main/333: 10 12; Other/222:");
  g_assert_true (rubix_database_set_solves_deleted (database, ids, FALSE, NULL));
  g_assert_true (rubix_database_set_timing (database, id, (RubixTiming){ 15000, 2000 }, NULL));
  g_assert_true (rubix_database_set_comment (database, id, "pop", NULL));
  test_database_assert (database, "Main/333: 10 15 12; Other/222:");
  solve = rubix_database_read_solve (database, id, NULL);
  g_assert_cmpstr (solve->comment, ==, "pop");
  g_assert_cmpint (solve->timing.penalty, ==, 2000);

  /* A solve never goes into hiding with a session that was deleted meanwhile. */
  g_assert_true (rubix_database_set_session_deleted (database, first->id, TRUE, NULL));
  g_assert_true (rubix_database_set_session_deleted (database, second->id, TRUE, NULL));
  test_database_assert (database, "");
  g_assert_true (rubix_database_move_solves (database, ids, second->id, NULL));
  test_database_add (database, first, 13000);
  test_database_assert (database, "Main/333: 10 12 13; Other/222: 15");
}

static void
test_failure_changes_nothing (void)
{
  g_autoptr (RubixDatabase) database = test_database_open ();
  g_autoptr (RubixSession) session = add_main_session (database);
  g_autoptr (RubixSession) fresh = rubix_session_new ("Fresh", "333");
  g_autoptr (RubixTimedSolve) solve =
      rubix_timed_solve_new ((RubixTiming){ RUBIX_MAX_TIME + 1, 0 }, RUBIX_NO_DATE, NULL, NULL);
  g_autoptr (GArray) ids = test_one_id (1);
  const gint64 missing = 99;
  GError *error = NULL;

  g_assert_false (rubix_database_add_solve (database, fresh, solve, &error));
  test_assert_refusal (&error, "input", "past the limit");
  g_assert_cmpint (fresh->id, ==, 0);
  g_assert_false (rubix_database_move_solves (database, ids, missing, &error));
  test_assert_refusal (&error, "input", "That session");
  g_array_append_val (ids, missing);
  g_assert_false (rubix_database_set_solves_deleted (database, ids, TRUE, &error));
  test_assert_refusal (&error, "input", "That solve");
  g_assert_null (rubix_database_read_solve (database, missing, &error));
  test_assert_refusal (&error, "input", "That solve");
  test_database_assert (database, "Main/333: 10");
}

static void
test_removed_while_open (void)
{
  g_autofree char *path = rubix_database_dup_path ();
  g_autoptr (RubixDatabase) database = test_database_open ();
  g_autoptr (RubixSession) session = add_main_session (database);

  g_assert_cmpint (g_remove (path), ==, 0);
  g_assert_true (rubix_database_has_changed (database));
  test_database_add (database, session, 11000);
  test_database_assert (database, "Main/333: 11");
  g_assert_cmpuint (test_database_count (), ==, 1);
}

static void
assert_cause (GError **error, gboolean is_damage, const char *words)
{
  g_assert_nonnull (*error);
  g_assert_cmpint (rubix_database_is_damage (*error), ==, is_damage);
  g_assert_nonnull (strstr ((*error)->message, "rubix/times.db"));
  test_assert_refusal (error, "input", words);
}

/* @earlier was opened before the file became what it is. */
static void
assert_refused (RubixDatabase *earlier, gboolean is_damage, const char *words)
{
  g_autoptr (GBytes) before = test_database_read_file ();
  g_autoptr (RubixSession) session = rubix_session_new ("New", "333");
  GError *error = NULL;

  g_assert_null (rubix_database_open (FALSE, &error));
  assert_cause (&error, is_damage, words);
  g_assert_false (rubix_database_put_session (earlier, session, &error));
  assert_cause (&error, is_damage, words);
  g_assert_false (rubix_backups_make (&error));
  assert_cause (&error, is_damage, words);
  test_database_assert_file (before);
}

static void
test_newer (void)
{
  g_autoptr (RubixDatabase) database = test_database_open ();
  g_autoptr (RubixSession) session = add_main_session (database);

  test_database_edit ("PRAGMA user_version = 2; ALTER TABLE solves RENAME TO attempts");
  g_assert_true (rubix_database_has_changed (database));
  assert_refused (database, FALSE, "newer version");
  test_database_edit ("PRAGMA journal_mode = WAL; CREATE TABLE more (x)");
  assert_refused (database, FALSE, "newer version");
}

static void
test_foreign (void)
{
  g_autoptr (RubixDatabase) database = test_database_open ();

  test_database_edit ("CREATE TABLE solves (x); INSERT INTO solves VALUES (1)");
  assert_refused (database, FALSE, "another program");
  test_database_edit ("PRAGMA user_version = 1; PRAGMA journal_mode = WAL; DELETE FROM solves");
  assert_refused (database, FALSE, "another program");
}

static void
test_damaged (void)
{
  g_autoptr (RubixDatabase) database = test_database_open ();
  g_autoptr (GBytes) whole = NULL;
  const char *bytes;
  gsize size;

  test_database_fill (3000);
  whole = test_database_read_file ();
  bytes = g_bytes_get_data (whole, &size);
  const gsize lengths[] = { 1, 15, 100, 4096, size / 2, size - 4096, size - 1 };

  for (guint i = 0; i < G_N_ELEMENTS (lengths); i++) {
    test_database_write_file (bytes, lengths[i]);
    assert_refused (database, TRUE, "damaged");
  }
  test_database_write_file (bytes + 4096, size - 4096);
  assert_refused (database, TRUE, "damaged");
  test_database_write_file (bytes, size);
  test_database_edit ("ALTER TABLE solves DROP COLUMN comment");
  assert_refused (database, TRUE, "damaged");
}

static void
test_empty_file (void)
{
  g_autoptr (RubixDatabase) database = NULL;

  test_database_write_file ("", 0);
  database = test_database_open ();
  test_database_assert (database, "");
  rubix_session_free (add_main_session (database));

  /* A backup shows that it once had times. */
  g_assert_true (rubix_backups_make (NULL));
  test_database_write_file ("", 0);
  assert_refused (database, TRUE, "damaged");
}

static void
test_damaged_in_the_middle (void)
{
  g_autofree char *path = rubix_database_dup_path ();
  g_autoptr (RubixDatabase) unchecked = test_database_open ();
  g_autoptr (RubixDatabase) earlier = test_database_open ();
  g_autoptr (RubixSession) session = add_main_session (earlier);
  GError *error = NULL;

  test_database_fill (3000);
  test_database_damage (path);
  assert_refused (unchecked, TRUE, "damaged");

  /* One that found the file sound stops writing as soon as it meets the damage. */
  g_assert_null (read_session (earlier, session, &error));
  assert_cause (&error, TRUE, "damaged");
  assert_refused (earlier, TRUE, "damaged");
}

static void
test_read_only (void)
{
  g_autofree char *path = rubix_database_dup_path ();
  g_autoptr (RubixDatabase) database = NULL;
  g_autoptr (RubixSession) session = rubix_session_new ("New", "222");
  GError *error = NULL;

  test_database_fill (1);
  g_assert_cmpint (g_chmod (path, 0400), ==, 0);
  database = test_database_open ();
  g_assert_false (rubix_database_put_session (database, session, &error));
  assert_cause (&error, FALSE, "read-only");
  test_database_assert (database, "Main/333: 10");
  g_assert_cmpint (g_chmod (path, 0600), ==, 0);
  test_database_add (database, session, 3000);
  test_database_assert (database, "Main/333: 10; New/222: 3");
}

static void
test_folder_in_its_place (void)
{
  g_autofree char *path = rubix_database_dup_path ();
  GError *error = NULL;

  g_assert_cmpint (g_mkdir_with_parents (path, 0700), ==, 0);
  g_assert_null (rubix_database_open (FALSE, &error));
  assert_cause (&error, FALSE, "not an ordinary file");
}

static void
test_edited_by_hand (void)
{
  g_autoptr (RubixDatabase) database = test_database_open ();
  g_autoptr (RubixSession) session = add_main_session (database);
  g_autoptr (RubixSessionLog) log = NULL;

  test_database_edit ("UPDATE sessions SET name = CAST (x'41ff' AS TEXT), event = '', used = -5;"
                      "DELETE FROM solves;"
                      "INSERT INTO solves (session, time, penalty, start, comment, splits) VALUES"
                      "(1, -1, 0, -1, CAST (x'c328' AS TEXT), '1 x'),"
                      "(1, 4294977296, 0, 9223372036854775807, '', '-1'),"
                      "(1, 5000, -7, 0, '', '3000 2000'),"
                      "(1, 6000, 4294967296, 0, '', '7000')");
  test_database_assert (database, "A\ufffd/333: 0 0 5 6");
  log = read_session (database, session, NULL);
  for (guint i = 0; i < log->solves->len; i++) {
    const RubixTimedSolve *solve = g_ptr_array_index (log->solves, i);

    g_assert_cmpint (solve->timing.penalty, ==, RUBIX_PENALTY_DNF);
    g_assert_cmpint (solve->start, ==, RUBIX_NO_DATE);
    g_assert_true (g_utf8_validate (solve->comment, -1, NULL));
    g_assert_null (solve->splits);
  }
}

/* The sample is never made again: it stands for the files that users have. */
static void
test_version_1 (void)
{
  g_autoptr (GMappedFile) sample = g_mapped_file_new (
      g_test_get_filename (G_TEST_DIST, "data", "times-1.db", NULL), FALSE, NULL);
  g_autoptr (RubixDatabase) database = NULL;
  g_autoptr (GPtrArray) sessions = NULL;
  RubixSession *trained;

  test_database_write_file (g_mapped_file_get_contents (sample), g_mapped_file_get_length (sample));
  database = test_database_open ();
  test_database_assert (database, "Renamed/333: 10 14; Übung/333oh: 12 12");
  assert_is_full_solve (database, 5);
  sessions = rubix_database_list_sessions (database, NULL);
  trained = g_ptr_array_index (sessions, 1);
  g_assert_cmpstr (trained->cases, ==, "pll oll-27");
  g_assert_cmpint (trained->used, ==, 1767225612468);
  g_assert_true (rubix_database_set_session_deleted (database, 3, FALSE, NULL));
  test_database_add (database, trained, 9000);
  test_database_assert (database, "Renamed/333: 10 14; Übung/333oh: 12 12 9; Deleted/2x3x4: 61");
}

static void
test_not_waiting (void)
{
  g_autofree char *path = rubix_database_dup_path ();
  g_autoptr (RubixDatabase) database = rubix_database_open (FALSE, NULL);
  g_autoptr (RubixSession) session = rubix_session_new ("Main", "333");
  g_autoptr (GError) error = NULL;
  sqlite3 *other = NULL;

  g_assert_true (rubix_database_put_session (database, session, NULL));
  g_assert_cmpint (sqlite3_open (path, &other), ==, SQLITE_OK);
  g_assert_cmpint (sqlite3_exec (other, "BEGIN IMMEDIATE", NULL, NULL, NULL), ==, SQLITE_OK);
  rubix_database_set_waiting (database, FALSE);
  g_assert_false (rubix_database_put_session (database, session, &error));
  test_assert_refusal (&error, "input", "locked");
  sqlite3_close (other);
  g_assert_true (rubix_database_put_session (database, session, NULL));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/database/reading-makes-no-file", test_reading_makes_no_file);
  test_add ("/database/in-memory", test_in_memory);
  test_add ("/database/whole-solve", test_whole_solve);
  test_add ("/database/changes", test_changes);
  test_add ("/database/failure-changes-nothing", test_failure_changes_nothing);
  test_add ("/database/removed-while-open", test_removed_while_open);
  test_add ("/database/newer", test_newer);
  test_add ("/database/foreign", test_foreign);
  test_add ("/database/damaged", test_damaged);
  test_add ("/database/empty-file", test_empty_file);
  test_add ("/database/damaged-in-the-middle", test_damaged_in_the_middle);
  test_add ("/database/read-only", test_read_only);
  test_add ("/database/folder-in-its-place", test_folder_in_its_place);
  test_add ("/database/edited-by-hand", test_edited_by_hand);
  test_add ("/database/version-1", test_version_1);
  test_add ("/database/not-waiting", test_not_waiting);
  return g_test_run ();
}
