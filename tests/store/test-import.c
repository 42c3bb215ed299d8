#include "store/times-checks.h"
#include "store/times/formats/formats.h"
#include "support.h"

/* @word is a solve's seconds, which also decide its date and scramble. After them, "s" leaves it
 * only its scramble, and "b" only its bare time. */
static RubixTimedSolve *
parse_solve (const char *word)
{
  char *mark;
  const guint32 seconds = (guint32) g_ascii_strtoull (word, &mark, 10);
  g_autofree char *scramble = *mark == 'b' ? NULL : g_strdup_printf ("R U\nF%u", seconds);

  return rubix_timed_solve_new ((RubixTiming){ seconds * 1000, 0 },
                                *mark == '\0' ? 1767225600000 + (gint64) seconds * 60000 : 0,
                                scramble, NULL);
}

/* @text is as test_database_assert() takes it. A name that starts with "~" is a file's. */
static GPtrArray *
parse_logs (const char *source, const char *text)
{
  GPtrArray *logs = g_ptr_array_new_with_free_func ((GDestroyNotify) rubix_session_log_free);
  g_auto (GStrv) sessions = g_strsplit (text, "; ", -1);

  for (guint i = 0; sessions[i] != NULL; i++) {
    g_auto (GStrv) words = g_strsplit_set (sessions[i], "/: ", -1);
    RubixSessionLog *log = rubix_session_log_new (rubix_session_new (words[0], words[1]), source);

    log->is_unnamed = *words[0] == '~';
    for (guint j = 3; words[j] != NULL; j++)
      g_ptr_array_add (log->solves, parse_solve (words[j]));
    g_ptr_array_add (logs, log);
  }
  return logs;
}

/* Whatever a test imports, doing so again must change nothing. */
static RubixImportCounts
import_logs (RubixDatabase *database, const GPtrArray *logs)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = NULL;
  RubixImportCounts counts, again;

  rubix_database_import (database, logs, &counts, &error);
  g_assert_no_error (error);
  bytes = test_database_read_file ();
  g_assert_true (rubix_database_import (database, logs, &again, NULL));
  g_assert_cmpuint (again.n_added, ==, 0);
  g_assert_cmpuint (again.n_known, ==, counts.n_added + counts.n_known);
  test_database_assert_file (bytes);
  return counts;
}

static RubixImportCounts
import (RubixDatabase *database, const char *source, const char *text)
{
  g_autoptr (GPtrArray) logs = parse_logs (source, text);

  return import_logs (database, logs);
}

static void
rename_session (RubixDatabase *database, gint64 id, const char *name, const char *event)
{
  g_autoptr (RubixSession) session = rubix_session_new (name, event);

  session->id = id;
  g_assert_true (rubix_database_put_session (database, session, NULL));
}

static void
move (RubixDatabase *database, gint64 solve, gint64 session)
{
  g_autoptr (GArray) ids = test_one_id (solve);

  g_assert_true (rubix_database_move_solves (database, ids, session, NULL));
}

static void
delete_solve (RubixDatabase *database, gint64 solve)
{
  g_autoptr (GArray) ids = test_one_id (solve);

  g_assert_true (rubix_database_set_solves_deleted (database, ids, TRUE, NULL));
}

static void
test_newer_export (void)
{
  g_autoptr (RubixDatabase) database = test_database_open ();
  RubixImportCounts counts = import (database, "json", "A/333: 1 2; Empty/333:; B/333: 1 3 4");

  g_assert_true (counts.n_added == 5 && counts.n_new_sessions == 2 && counts.session == 2);
  counts = import (database, "json", "A/333: 1 5 2 6; B/333: 4; A/222: 7");
  g_assert_true (counts.n_added == 3 && counts.n_known == 3);
  g_assert_true (counts.n_new_sessions == 1 && counts.session == 1);
  test_database_assert (database, "A/333: 1 2 5 6; B/333: 1 3 4; A/222: 7");
}

static void
test_identical_solves (void)
{
  g_autoptr (RubixDatabase) database = test_database_open ();

  import (database, "json", "A/333: 1b 1b 2b");
  import (database, "json", "A/333: 1b 1b 2b 1b 1s 1");
  test_database_assert (database, "A/333: 1 1 2 1 1 1");
}

static void
test_what_makes_a_duplicate (void)
{
  g_autoptr (RubixDatabase) database = test_database_open ();
  g_autoptr (GPtrArray) logs = parse_logs ("json", "A/333: 1");
  RubixTimedSolve *solve = ((RubixSessionLog *) logs->pdata[0])->solves->pdata[0];

  import_logs (database, logs);
  solve->start += 999;
  solve->timing.penalty = RUBIX_PENALTY_DNF;
  g_free (solve->comment);
  solve->comment = g_strdup ("later");
  g_free (solve->scramble);
  solve->scramble = g_strdup (" R U \r\nF1\n");
  g_assert_cmpuint (import_logs (database, logs).n_added, ==, 0);
  solve->start++;
  g_assert_cmpuint (import_logs (database, logs).n_added, ==, 1);
  solve->timing.time++;
  g_assert_cmpuint (import_logs (database, logs).n_added, ==, 1);
  solve->scramble[2] = 'w';
  g_assert_cmpuint (import_logs (database, logs).n_added, ==, 1);
}

/* A csTimer table with a solve at each of @dates, all with one time and scramble. */
static guint
import_dated (RubixDatabase *database, const char *dates)
{
  g_auto (GStrv) split = g_strsplit (dates, ", ", -1);
  g_autoptr (GString) text = g_string_new ("No.;Time;Comment;Scramble;Date;P.1\n");
  g_autoptr (GPtrArray) logs = NULL;

  for (guint i = 0; split[i] != NULL; i++)
    g_string_append_printf (text, "%u;9.50;;R U F;%s;9.50\n", i + 1, split[i]);
  logs = rubix_times_parse (text->str, "times", NULL);
  return import_logs (database, logs).n_added;
}

static void
test_local_dates (void)
{
  g_autoptr (RubixDatabase) database = test_database_open ();

  g_assert_cmpuint (import_dated (database, "2023-06-15 14:21:37"), ==, 1);

  /* As a spreadsheet saves it, and as other time zones have it. */
  g_assert_cmpuint (import_dated (database, "15.06.2023 14:21"), ==, 0);
  g_assert_cmpuint (import_dated (database, "2023-06-15 20:06:37"), ==, 0);
  g_assert_cmpuint (import_dated (database, "2023-06-14 23:21"), ==, 0);

  g_assert_cmpuint (import_dated (database, "2023-06-15 14:21:37, 2023-06-15 15:21:37"), ==, 1);
  g_assert_cmpuint (import_dated (database, "2023-06-15 14:21:38"), ==, 1);
  g_assert_cmpuint (import_dated (database, "2023-06-15 14:22"), ==, 1);
  g_assert_cmpuint (import_dated (database, "2023-06-18 14:21:37"), ==, 1);
  g_assert_cmpuint (import_dated (database, "2023-06-15 14:21:37 +0545"), ==, 1);
}

static void
test_edited_here (void)
{
  g_autoptr (RubixDatabase) database = test_database_open ();

  import (database, "json", "A/333: 1 2 3 4; B/333: 5");
  g_assert_true (rubix_database_set_timing (database, 1, (RubixTiming){ 8000, 0 }, NULL));
  g_assert_true (rubix_database_set_timing (database, 1, (RubixTiming){ 9000, 2000 }, NULL));
  delete_solve (database, 2);
  move (database, 3, 2);
  move (database, 4, 2);
  move (database, 4, 1);
  import (database, "json", "A/333: 1 2 3 4 4 6; B/333: 5");
  test_database_assert (database, "A/333: 9 4 4 6; B/333: 3 5");
}

static void
test_corrected_to_its_twin (void)
{
  g_autoptr (RubixDatabase) database = test_database_open ();

  import (database, "json", "A/333: 2b 1b");
  g_assert_true (rubix_database_set_timing (database, 2, (RubixTiming){ 2000, 0 }, NULL));
  import (database, "json", "A/333: 2b 1b");
  import (database, "json", "A/333: 2b 2b");
  test_database_assert (database, "A/333: 2 2");
  import (database, "json", "A/333: 2b 1b 2b");
  test_database_assert (database, "A/333: 2 2 1");

  /* Either could stand for the 5, but only one for the 6. */
  import (database, "json", "B/333: 4b 4b");
  g_assert_true (rubix_database_set_timing (database, 4, (RubixTiming){ 5000, 0 }, NULL));
  g_assert_true (rubix_database_set_timing (database, 5, (RubixTiming){ 6000, 0 }, NULL));
  g_assert_true (rubix_database_set_timing (database, 5, (RubixTiming){ 5000, 0 }, NULL));
  import (database, "json", "B/333: 5b 6b");
  test_database_assert (database, "A/333: 2 2 1; B/333: 5 5");
}

static void
test_deleted_session (void)
{
  g_autoptr (RubixDatabase) database = test_database_open ();

  import (database, "json", "A/333: 1 2 3; B/333: 4");
  delete_solve (database, 2);
  move (database, 3, 2);
  g_assert_true (rubix_database_set_session_deleted (database, 1, TRUE, NULL));
  import (database, "json", "A/333: 1 2 3");
  test_database_assert (database, "B/333: 3 4; A/333: 1 2");
  g_assert_true (rubix_database_set_session_deleted (database, 2, TRUE, NULL));
  import (database, "json", "A/333: 1 2 3");
  test_database_assert (database, "A/333: 1 2 3");
}

static void
test_merged_here (void)
{
  g_autoptr (RubixDatabase) database = test_database_open ();

  import (database, "json", "A/333: 1 2; B/333: 3");
  move (database, 1, 2);
  move (database, 2, 2);
  g_assert_true (rubix_database_set_session_deleted (database, 1, TRUE, NULL));
  import (database, "json", "A/333: 1 2; B/333: 3");
  test_database_assert (database, "B/333: 1 2 3");
  import (database, "json", "A/333: 1 2 4; B/333: 3");
  test_database_assert (database, "B/333: 1 2 3; A/333: 4");
}

static void
test_same_name_twice (void)
{
  g_autoptr (RubixDatabase) database = test_database_open ();

  import (database, "json", "A/333: 1; A/333: 1 2; A/333: 3b; A/333: 1");
  import (database, "json", "A/333: 7; A/333: 3b 4; A/333: 1 2 5; A/333: 1; A/333: 1 6");
  test_database_assert (database, "A/333: 1; A/333: 1 2 5; A/333: 3 4; A/333: 1 6; A/333: 7");
}

/* Either session has all of the first log, but only one has the second. */
static void
test_moved_between_namesakes (void)
{
  g_autoptr (RubixDatabase) database = test_database_open ();

  import (database, "json", "A/333: 1 2; A/333: 3");
  move (database, 1, 2);
  move (database, 2, 2);
  rename_session (database, 1, "B", "333");
  import (database, "json", "A/333: 1 2; A/333: 3");
  test_database_assert (database, "B/333:; A/333: 1 2 3");
}

static void
test_renamed_here (void)
{
  g_autoptr (RubixDatabase) database = test_database_open ();

  import (database, "json", "A/333: 1b 2b");
  rename_session (database, 1, "Mine", "333oh");
  import (database, "json", "A/333: 1b 2b 3b");
  import (database, "json", "A/333: 4");
  import (database, "other", "A/333: 5");
  test_database_assert (database, "Mine/333oh: 1 2 3 4; A/333: 5");
}

static void
test_renamed_there (void)
{
  g_autoptr (RubixDatabase) database = test_database_open ();

  import (database, "json", "A/333: 1 2; B/333: 3");
  import (database, "json", "B/333: 1 2 4; A/333: 3 5");
  test_database_assert (database, "A/333: 1 2 4; B/333: 3 5");
  import (database, "json", "A/333: 6; C/333oh: 1 2 4 7; D/333: 3 5");
  test_database_assert (database, "A/333: 1 2 4 7; B/333: 3 5; A/333: 6");
}

static void
test_unnamed (void)
{
  g_autoptr (RubixDatabase) database = test_database_open ();

  import (database, "csv", "~monday/333: 1 2");
  rename_session (database, 1, "Mine", "222");
  import (database, "csv", "~friday/333: 2 3");
  import (database, "csv", "~friday/333: 4s");
  import (database, "csv", "~friday/333: 5b 6b 7b");
  import (database, "csv", "~sunday/333: 4s 8s");
  import (database, "csv", "~sunday/333: 5b 6b 7b 9b");
  import (database, "csv", "~sunday/333: 5b 10b 11b");
  test_database_assert (database, "Mine/222: 1 2 3; ~friday/333: 4 8; ~friday/333: 5 6 7 9; "
                                  "~sunday/333: 5 10 11");
}

static void
test_other_formats (void)
{
  g_autoptr (RubixDatabase) database = test_database_open ();

  import (database, "json", "A/333: 1 2");
  import (database, "other", "B/333: 1 2");
  import (database, "csv", "~file/333: 1 2");
  import (database, "third", "A/333: 2 3");
  import (database, "fourth", "B/333: 4");
  test_database_assert (database, "A/333: 1 2 3; B/333: 1 2 4; ~file/333: 1 2");
}

static GPtrArray *
export_all (RubixDatabase *database, const char *source)
{
  g_autoptr (GPtrArray) sessions = rubix_database_list_sessions (database, NULL);
  GPtrArray *logs = rubix_database_read_sessions (database, sessions, NULL);

  for (guint i = 0; i < logs->len; i++)
    ((RubixSessionLog *) logs->pdata[i])->source = source;
  return logs;
}

static void
change_at_random (RubixDatabase *database, GRand *random)
{
  static const char *const names[] = { "A", "B", "C" };
  g_autoptr (GPtrArray) sessions = rubix_database_list_sessions (database, NULL);
  RubixSession *session = sessions->pdata[g_rand_int (random) % sessions->len];
  g_autoptr (RubixTimedSolve) solve = parse_solve ("1");
  gint64 id;

  solve->start += g_rand_int (random) * G_GINT64_CONSTANT (10);
  g_assert_true (rubix_database_add_solve (database, session, solve, NULL));
  id = g_rand_int_range (random, 1, (gint32) solve->id + 1);
  switch (g_rand_int_range (random, 0, 4)) {
  case 0:
    rename_session (database, session->id, names[g_rand_int_range (random, 0, 3)],
                    g_rand_boolean (random) ? "333" : "222");
    break;
  case 1:
    move (database, id, session->id);
    break;
  case 2:
    delete_solve (database, id);
    break;
  default:
    g_assert_true (rubix_database_set_timing (
        database, id, (RubixTiming){ (guint32) g_rand_int_range (random, 1, 4) * 1000, 0 }, NULL));
  }
}

/* No export that was ever made of a database adds to it, whatever was edited since. */
static void
test_own_exports (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint round = 0; round < (g_test_slow () ? 2000U : 50U); round++) {
    g_autoptr (RubixDatabase) database = rubix_database_open (TRUE, NULL);
    g_autoptr (GPtrArray) exports =
        g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
    RubixImportCounts counts;

    g_ptr_array_add (exports, parse_logs ("other", "A/333: 1 2 3; A/333: 4; B/222: 5b 5b 6s"));
    g_assert_true (rubix_database_import (database, exports->pdata[0], &counts, NULL));
    for (guint step = 0; step < 12; step++) {
      change_at_random (database, random);
      g_ptr_array_add (exports, export_all (database, step % 2 == 0 ? "json" : "csv"));
      for (guint i = 0; i < exports->len; i++) {
        g_assert_true (rubix_database_import (database, exports->pdata[i], &counts, NULL));
        g_assert_cmpuint (counts.n_added, ==, 0);
      }
    }
  }
}

static void
test_failure_adds_nothing (void)
{
  g_autoptr (RubixDatabase) database = test_database_open ();
  g_autoptr (GPtrArray) logs = parse_logs ("json", "A/333: 2; B/333: 3 999999");
  RubixImportCounts counts;
  GError *error = NULL;

  import (database, "json", "A/333: 1");
  g_assert_false (rubix_database_import (database, logs, &counts, &error));
  test_assert_refusal (&error, "input", "past the limit");
  g_assert_cmpuint (counts.n_added, ==, 0);
  test_database_assert (database, "A/333: 1");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/import/newer-export", test_newer_export);
  test_add ("/import/identical-solves", test_identical_solves);
  test_add ("/import/what-makes-a-duplicate", test_what_makes_a_duplicate);
  test_add ("/import/local-dates", test_local_dates);
  test_add ("/import/edited-here", test_edited_here);
  test_add ("/import/corrected-to-its-twin", test_corrected_to_its_twin);
  test_add ("/import/deleted-session", test_deleted_session);
  test_add ("/import/merged-here", test_merged_here);
  test_add ("/import/same-name-twice", test_same_name_twice);
  test_add ("/import/moved-between-namesakes", test_moved_between_namesakes);
  test_add ("/import/renamed-here", test_renamed_here);
  test_add ("/import/renamed-there", test_renamed_there);
  test_add ("/import/unnamed", test_unnamed);
  test_add ("/import/other-formats", test_other_formats);
  test_add ("/import/failure-adds-nothing", test_failure_adds_nothing);
  test_add ("/import/own-exports", test_own_exports);
  return g_test_run ();
}
