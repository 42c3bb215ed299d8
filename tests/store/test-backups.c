#include <glib/gstdio.h>
#include <utime.h>

#include "store/times-checks.h"
#include "store/times/backups.h"
#include "store/times/location.h"
#include "support.h"

#define HOUR 3600

static void
make_backup (void)
{
  g_autoptr (GError) error = NULL;

  rubix_backups_make (&error);
  g_assert_no_error (error);
}

static char *
dup_backup (int days_ago)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autoptr (GDateTime) then = g_date_time_add_days (now, -days_ago);

  return rubix_location_dup_backup (then);
}

static void
make_backup_of (int days_ago)
{
  g_autofree char *todays = dup_backup (0);
  g_autofree char *path = dup_backup (days_ago);

  make_backup ();
  g_assert_cmpint (g_rename (todays, path), ==, 0);
}

static gboolean
has_backup (int days_ago)
{
  g_autofree char *path = dup_backup (days_ago);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

static void
set_age (const char *path, gint64 seconds)
{
  const gint64 then = g_get_real_time () / G_USEC_PER_SEC - seconds;
  struct utimbuf times = { then, then };

  g_assert_cmpint (g_utime (path, &times), ==, 0);
}

static GStatBuf
get_status (const char *path)
{
  GStatBuf status;

  g_assert_cmpint (g_stat (path, &status), ==, 0);
  return status;
}

/* Whether making a backup replaces today's, when the files have these ages in hours. */
static gboolean
refreshes (gint64 copy_age, gint64 database_age)
{
  g_autofree char *path = rubix_database_dup_path ();
  g_autofree char *copy = dup_backup (0);
  const GStatBuf before = get_status (copy);

  set_age (copy, copy_age * HOUR);
  set_age (path, database_age * HOUR);
  make_backup ();
  return get_status (copy).st_ino != before.st_ino;
}

static void
test_making (void)
{
  g_autofree char *path = rubix_database_dup_path ();
  g_autofree char *latest = NULL;

  make_backup ();
  g_assert_null (test_database_find_backup ());
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));

  test_database_fill (3000);
  make_backup ();
  latest = test_database_find_backup ();
  g_assert_cmpuint (get_status (latest).st_mode & 0777, ==, 0600);
  g_assert_false (refreshes (0, 0));
  g_assert_false (refreshes (2, 3));
  g_assert_true (refreshes (2, 1));
  test_database_fill (6000);
  g_assert_true (refreshes (0, 0));

  /* Somebody removed the database, and started again. */
  g_assert_cmpint (g_remove (path), ==, 0);
  test_database_fill (1);
  g_assert_false (refreshes (2, 1));
}

static void
test_keeping (void)
{
  g_autofree char *folder = rubix_location_dup_backups ();
  g_autofree char *users_own = g_build_filename (folder, "times-2001-01-01.db.keep", NULL);
  g_autofree char *leftover = g_build_filename (folder, ".unfinished-1", NULL);

  test_database_fill (1);
  for (int days_ago = 9; days_ago > 0; days_ago--)
    make_backup_of (days_ago);
  g_assert_true (g_file_set_contents (users_own, "", 0, NULL));
  g_assert_true (g_file_set_contents (leftover, "", 0, NULL));
  set_age (users_own, HOUR);
  set_age (leftover, HOUR);
  make_backup ();
  for (int days_ago = 0; days_ago <= 9; days_ago++)
    g_assert_cmpint (has_backup (days_ago), ==, days_ago < 7);
  g_assert_true (g_file_test (users_own, G_FILE_TEST_EXISTS));
  g_assert_false (g_file_test (leftover, G_FILE_TEST_EXISTS));
}

static void
test_clock_was_ahead (void)
{
  test_database_fill (1);
  for (int days = 1; days < 9; days++)
    make_backup_of (-days);
  make_backup ();
  g_assert_true (has_backup (0));
}

static void
test_damage_pushes_out_nothing (void)
{
  g_autoptr (GError) error = NULL;

  test_database_fill (3000);
  for (int days_ago = 7; days_ago > 0; days_ago--)
    make_backup_of (days_ago);

  /* The index no longer fits its table, though every page is sound. */
  test_database_edit ("PRAGMA writable_schema = ON; UPDATE sqlite_schema "
                      "SET sql = replace (sql, 'time, penalty', 'penalty, time')");
  g_assert_false (rubix_backups_make (&error));
  g_assert_true (rubix_database_is_damage (error));
  g_assert_nonnull (strstr (error->message, "rubix/times.db"));
  g_assert_true (has_backup (7));
  g_assert_false (has_backup (0));
}

static void
assert_set_aside (const char *ending, GBytes *expected)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *day = g_date_time_format (now, "%F");
  g_autofree char *path =
      g_strconcat (g_get_user_data_dir (), "/rubix/times-damaged-", day, ending, NULL);
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, NULL);
  g_autoptr (GBytes) bytes = g_mapped_file_get_bytes (file);

  g_assert_true (g_bytes_equal (bytes, expected));
}

static void
test_restoring (void)
{
  g_autofree char *path = rubix_database_dup_path ();
  g_autofree char *journal = g_strconcat (path, "-journal", NULL);
  g_autofree char *yesterdays = dup_backup (1);
  g_autoptr (RubixDatabase) running = test_database_open ();
  g_autoptr (RubixSession) session = rubix_session_new ("Later", "333");
  g_autoptr (GBytes) spent_journal = g_bytes_new_static ("\0old", 4);
  g_autoptr (GBytes) garbage = g_bytes_new_static ("garbage", 7);
  g_autoptr (GBytes) damaged = NULL;

  test_database_fill (3000);
  make_backup_of (2);
  test_database_add (running, session, 9000);
  make_backup_of (1);
  g_assert_true (rubix_database_has_changed (running));
  test_database_damage (yesterdays);
  test_database_damage (path);
  damaged = test_database_read_file ();
  g_assert_true (g_file_set_contents (journal, "\0old", 4, NULL));

  test_assert_says (rubix_backups_restore (NULL), "Restored");
  assert_set_aside (".db", damaged);
  assert_set_aside (".db-journal", spent_journal);
  g_assert_cmpuint (get_status (path).st_mode & 0777, ==, 0600);
  g_assert_cmpuint (test_database_count (), ==, 3000);

  /* A program that had the damaged file open goes on in the new one. */
  g_assert_true (rubix_database_has_changed (running));
  test_database_add (running, session, 9000);
  g_assert_cmpuint (test_database_count (), ==, 3001);

  test_database_write_file ("garbage", 7);
  test_assert_says (rubix_backups_restore (NULL), "-2.db");
  assert_set_aside (".db", damaged);
  assert_set_aside ("-2.db", garbage);
}

static void
test_restoring_without_backup (void)
{
  g_autoptr (GBytes) garbage = g_bytes_new_static ("garbage", 7);

  test_database_write_file ("garbage", 7);
  test_assert_says (rubix_backups_restore (NULL), "no sound backup");
  assert_set_aside (".db", garbage);
  test_database_fill (1);
  g_assert_cmpuint (test_database_count (), ==, 1);
}

static void
test_only_damage_is_restored (void)
{
  g_autoptr (GBytes) before = NULL;
  GError *error = NULL;

  test_database_fill (1);
  make_backup ();
  test_database_fill (2);
  g_assert_null (rubix_backups_restore (&error));
  test_assert_refusal (&error, "usage", "not damaged");
  g_assert_cmpuint (test_database_count (), ==, 2);
  test_database_edit ("PRAGMA user_version = 2");
  before = test_database_read_file ();
  g_assert_null (rubix_backups_restore (&error));
  test_assert_refusal (&error, "input", "newer");
  test_database_assert_file (before);
}

int
main (int argc, char **argv)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autofree char *zone = g_strdup_printf ("NOON%+d", g_date_time_get_hour (now) - 12);

  /* The day must not change during a test. */
  g_setenv ("TZ", zone, TRUE);
  test_init (&argc, &argv);
  test_add ("/backups/making", test_making);
  test_add ("/backups/keeping", test_keeping);
  test_add ("/backups/clock-was-ahead", test_clock_was_ahead);
  test_add ("/backups/damage-pushes-out-nothing", test_damage_pushes_out_nothing);
  test_add ("/backups/restoring", test_restoring);
  test_add ("/backups/restoring-without-backup", test_restoring_without_backup);
  test_add ("/backups/only-damage-is-restored", test_only_damage_is_restored);
  return g_test_run ();
}
