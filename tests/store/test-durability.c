/* No database is open in the parent while it forks, which SQLite requires. */

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "store/times-checks.h"
#include "store/times/backups.h"
#include "support.h"

#define N_KILLS 200
#define BATCH 300

static void
assert_sound (void)
{
  g_autofree char *verdict = test_database_ask ("PRAGMA integrity_check");

  g_assert_cmpstr (verdict, ==, "ok");
}

/* Its solves differ from those of any other @number. */
static gboolean
import_batch (RubixDatabase *database, guint number, guint n_solves, GError **error)
{
  g_autoptr (GPtrArray) logs =
      g_ptr_array_new_with_free_func ((GDestroyNotify) rubix_session_log_free);
  RubixSessionLog *log = rubix_session_log_new (rubix_session_new ("Imported", "333"), "test");
  RubixImportCounts counts;

  g_ptr_array_add (logs, log);
  for (guint i = 0; i < n_solves; i++)
    g_ptr_array_add (log->solves, rubix_timed_solve_new ((RubixTiming){ 10000 + i, 0 },
                                                         (gint64) number * 1000, "R U F", NULL));
  return rubix_database_import (database, logs, &counts, error);
}

/* Unlike separate programs, children would draw the same random names for their unfinished files.
 */
static pid_t
start_child (void)
{
  const pid_t child = fork ();

  g_assert_cmpint (child, >=, 0);
  if (child == 0)
    g_random_set_seed ((guint32) getpid ());
  return child;
}

static int
wait_for (pid_t child)
{
  int status;

  g_assert_cmpint (waitpid (child, &status, 0), ==, child);
  return status;
}

/* Starts when the other end of @gate is closed. */
static void
write_beside_others (int gate)
{
  g_autoptr (RubixSession) session = rubix_session_new ("Own", "333");
  g_autoptr (RubixDatabase) database = NULL;
  g_autoptr (GError) error = NULL;
  char byte;

  g_assert_cmpint (read (gate, &byte, 1), ==, 0);
  database = test_database_open ();
  for (guint i = 0; i < 10; i++)
    test_database_add (database, session, 1000);
  import_batch (database, 1, BATCH, &error);
  g_assert_no_error (error);
  rubix_backups_make (&error);
  g_assert_no_error (error);
}

/* Each round starts with no file, so that they also race to make it. */
static void
test_writers_at_once (void)
{
  g_autofree char *path = rubix_database_dup_path ();

  for (guint round = 0; round < (g_test_slow () ? 200U : 10U); round++) {
    g_autofree char *backup = NULL;
    pid_t children[3];
    int gate[2];

    g_assert_cmpint (pipe (gate), ==, 0);
    for (guint i = 0; i < G_N_ELEMENTS (children); i++) {
      children[i] = start_child ();
      if (children[i] == 0) {
        close (gate[1]);
        write_beside_others (gate[0]);
        _exit (0);
      }
    }
    close (gate[0]);
    close (gate[1]);
    for (guint i = 0; i < G_N_ELEMENTS (children); i++)
      g_assert_cmpint (wait_for (children[i]), ==, 0);
    g_assert_cmpuint (test_database_count (), ==, G_N_ELEMENTS (children) * 10 + BATCH);
    assert_sound ();
    backup = test_database_find_backup ();
    g_assert_true (g_remove (path) == 0 && g_remove (backup) == 0);
  }
}

typedef struct {
  gint64 id;
  gint64 time;
} Receipt;

/* Sends a receipt for each solve once it is stored. */
G_NORETURN static void
write_until_killed (int receipts, guint round)
{
  RubixDatabase *database = test_database_open ();
  RubixSession *session = rubix_session_new ("Timed", "333");

  for (guint i = 0;; i++) {
    const guint32 time = round * 10000 + i;
    const Receipt receipt = { test_database_add (database, session, time), time };

    g_assert_cmpint (write (receipts, &receipt, sizeof receipt), ==, sizeof receipt);
    if (i == 0 && round % 4 == 0)
      g_assert_true (import_batch (database, round, BATCH, NULL));
    if (i == 0 && round % 10 == 1)
      g_assert_true (rubix_backups_make (NULL));
  }
}

/* The first kills fall while the file is being made. The rest wait for a first solve, and then for
 * up to twice as long again, so that they fall among the next writes on a disk of any speed. */
static void
kill_a_writer (guint round, GArray *receipts)
{
  const gint64 begun = g_get_monotonic_time ();
  gint64 longest = (gint64) round * 300;
  Receipt receipt;
  int ends[2], status;
  pid_t child;

  g_assert_cmpint (pipe (ends), ==, 0);
  child = start_child ();
  if (child == 0) {
    close (ends[0]);
    write_until_killed (ends[1], round);
  }
  close (ends[1]);
  if (round > 20 && read (ends[0], &receipt, sizeof receipt) == sizeof receipt) {
    g_array_append_val (receipts, receipt);
    longest = 2 * (g_get_monotonic_time () - begun);
  }
  g_usleep ((gulong) g_test_rand_double_range (0, (double) longest));
  g_assert_cmpint (kill (child, SIGKILL), ==, 0);
  status = wait_for (child);
  g_assert_true (WIFSIGNALED (status) && WTERMSIG (status) == SIGKILL);
  while (read (ends[0], &receipt, sizeof receipt) == sizeof receipt)
    g_array_append_val (receipts, receipt);
  close (ends[0]);
}

static void
assert_stored (const GArray *receipts, guint first)
{
  g_autoptr (RubixDatabase) database = test_database_open ();
  g_autoptr (GPtrArray) sessions = rubix_database_list_sessions (database, NULL);

  for (guint i = first; i < receipts->len; i++) {
    const Receipt *receipt = &g_array_index (receipts, Receipt, i);
    g_autoptr (RubixTimedSolve) solve = rubix_database_read_solve (database, receipt->id, NULL);

    g_assert_nonnull (solve);
    g_assert_cmpint (solve->timing.time, ==, receipt->time);
  }
  for (guint i = 0; i < sessions->len; i++) {
    const RubixSession *session = g_ptr_array_index (sessions, i);

    g_assert_cmpuint (session->n_solves, >, 0);
    g_assert_true (!g_str_equal (session->name, "Imported") || session->n_solves % BATCH == 0);
  }
}

static void
test_kills (void)
{
  g_autoptr (GArray) receipts = g_array_new (FALSE, FALSE, sizeof (Receipt));
  g_autofree char *path = rubix_database_dup_path ();
  g_autofree char *journal = g_strconcat (path, "-journal", NULL);
  guint n_interrupted = 0;

  for (guint round = 1; round <= N_KILLS; round++) {
    const guint first = receipts->len;

    kill_a_writer (round, receipts);
    if (g_file_test (journal, G_FILE_TEST_EXISTS))
      n_interrupted++;
    assert_stored (receipts, first);
    if (receipts->len > 0)
      assert_sound ();
  }
  assert_stored (receipts, 0);
  g_test_message ("%u solves; %u kills left a journal", receipts->len, n_interrupted);
  g_assert_cmpuint (n_interrupted, >, 0);
}

/* Runs @func in a child, since the limit would also cut off this program's output to a file. */
static void
run_in_child (void (*func) (void))
{
  const pid_t child = start_child ();

  if (child == 0) {
    (void) signal (SIGXFSZ, SIG_IGN);
    func ();
    _exit (0);
  }
  g_assert_cmpint (wait_for (child), ==, 0);
}

static void
limit_files (rlim_t size)
{
  struct rlimit limit;

  g_assert_cmpint (getrlimit (RLIMIT_FSIZE, &limit), ==, 0);
  limit.rlim_cur = MIN (size, limit.rlim_max);
  g_assert_cmpint (setrlimit (RLIMIT_FSIZE, &limit), ==, 0);
}

static void
assert_no_room (gboolean succeeded, GError **error)
{
  g_assert_false (succeeded);
  g_assert_false (rubix_database_is_damage (*error));
  test_assert_refusal (error, "input", "rubix/");
}

/* The limits stop the journal, the middle of a commit, and the file's growth in turn. */
static void
fill_the_disk (void)
{
  g_autoptr (RubixDatabase) database = test_database_open ();
  g_autoptr (RubixSession) session = rubix_session_new ("Timed", "333");
  g_autofree char *essay = g_strnfill (20000, 'x');
  g_autoptr (RubixTimedSolve) solve =
      rubix_timed_solve_new ((RubixTiming){ 9000, 0 }, RUBIX_NO_DATE, NULL, essay);
  g_autoptr (GBytes) before = test_database_read_file ();
  const gsize size = g_bytes_get_size (before);
  const gsize limits[] = { 0, 5000, size / 2, size, size + 5000 };
  GError *error = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (limits); i++) {
    limit_files (limits[i]);
    assert_no_room (rubix_database_add_solve (database, session, solve, &error), &error);
    assert_no_room (import_batch (database, 1, 40000, &error), &error);
    if (limits[i] < size)
      assert_no_room (rubix_backups_make (&error), &error);
    else
      g_assert_cmpuint (test_database_count (), ==, 3000);
    limit_files (RLIM_INFINITY);
    g_assert_cmpuint (test_database_count (), ==, 3000);
    test_database_assert_file (before);
    g_assert_null (test_database_find_backup ());
  }
  g_assert_true (rubix_database_add_solve (database, session, solve, NULL));
}

static void
test_full_disk (void)
{
  test_database_fill (3000);
  run_in_child (fill_the_disk);
  g_assert_cmpuint (test_database_count (), ==, 3001);
  assert_sound ();
}

static void
start_on_a_full_disk (void)
{
  g_autoptr (RubixDatabase) database = test_database_open ();
  GError *error = NULL;

  for (rlim_t limit = 0; limit < 30000; limit += 5000) {
    limit_files (limit);
    assert_no_room (import_batch (database, 1, 1, &error), &error);
    g_assert_cmpuint (test_database_count (), ==, 0);
  }
  limit_files (RLIM_INFINITY);
  g_assert_true (import_batch (database, 1, 1, NULL));
}

static void
test_full_from_the_start (void)
{
  run_in_child (start_on_a_full_disk);
  g_assert_cmpuint (test_database_count (), ==, 1);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/durability/writers-at-once", test_writers_at_once);
  test_add ("/durability/kills", test_kills);
  test_add ("/durability/full-disk", test_full_disk);
  test_add ("/durability/full-from-the-start", test_full_from_the_start);
  return g_test_run ();
}
