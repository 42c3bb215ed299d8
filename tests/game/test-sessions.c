/* The commands for solves and sessions, and what the game does when the database fails it. */

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

#include "store/times/backups.h"
#include "timer-checks.h"

static void
run_all (RubixGame *game, const char *lines)
{
  g_auto (GStrv) split = g_strsplit (lines, "; ", -1);

  for (char **line = split; *line != NULL; line++)
    test_run (game, *line);
}

static guint
count_solves (RubixGame *game)
{
  return rubix_statistics_count (rubix_times_get_statistics (rubix_game_get_times (game)));
}

static void
wait_for_solves (RubixGame *game, guint count)
{
  while (count_solves (game) != count)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_changing (void)
{
  g_autoptr (RubixGame) game = test_timer_new ("timer");
  g_autoptr (RubixTimedSolve) solve = NULL;

  run_all (game, "add-time 10.5; add-time 1:02,03; plus-two; older; dnf");
  test_timer_assert_session (game, "3×3×3 Cube: DNF(10.50) 1:04.03+");
  run_all (game, "dnf; newer; correct-time 1203; comment  =<b>#1</b> ");
  test_timer_assert_session (game, "3×3×3 Cube: 10.50 12.03");
  solve = test_timer_dup_latest (game);
  g_assert_cmpstr (solve->comment, ==, "=<b>#1</b>");
  test_refuse (game, "add-time soon", "soon");
  test_refuse (game, "select-solves 3", "from 1 to 2");
  run_all (game, "correct-time DNF; add-time DNF");
  test_refuse (game, "dnf", "no time");
  g_assert_cmpuint (rubix_times_get_timing (rubix_game_get_times (game), 1).time, ==, 12030);
}

static void
test_removing (void)
{
  g_autoptr (RubixGame) game = test_timer_new ("timer");

  run_all (game, "new-session Übung; new-session B; add-time 1.0; add-time 2.0; add-time 3.0");
  run_all (game,
           "add-time 4.0; select-solves 3-2; move-solves übung; select-solves 1; delete-solves");
  test_timer_assert_session (game, "B: 4.00");
  test_refuse (game, "move-solves B", "already");
  test_refuse (game, "move-solves C", "no session");
  run_all (game, "session #1");
  test_timer_assert_session (game, "Übung: 2.00 3.00");
  run_all (game, "delete-session");
  test_timer_assert_session (game, "B: 4.00");
  run_all (game, "undo");
  test_timer_assert_session (game, "Übung: 2.00 3.00");
  run_all (game, "undo; undo");
  test_timer_assert_session (game, "B: 1.00 2.00 3.00 4.00");
}

static void
test_undeleting (void)
{
  g_autoptr (RubixGame) game = test_timer_new ("timer");
  g_autoptr (RubixGame) later = NULL;

  test_refuse (game, "undelete-session", "no deleted session");
  run_all (game, "add-time 1.0; delete-session; timer 222; add-time 2.0; delete-session");
  later = test_timer_new ("timer");
  test_run (later, "undelete-session");
  test_timer_assert_session (later, "2×2×2 Cube: 2.00");
  test_run (later, "undelete-session");
  test_timer_assert_session (later, "3×3×3 Cube: 1.00");

  test_refuse (later, "undelete-solves", "no deleted solves");
  run_all (later, "add-time 3.0; add-time 4.0; select-solves 1-2; delete-solves");
  run_all (game, "timer 333; undelete-solves");
  test_timer_assert_session (game, "3×3×3 Cube: 1.00 3.00 4.00");
}

static void
test_events (void)
{
  g_autoptr (RubixGame) game = test_timer_new ("timer");

  run_all (game,
           "add-time 5.0; session-event 2x2; rename-session Small; timer 333oh; add-time 20.0");
  run_all (game, "session Small");
  g_assert_cmpstr (rubix_puzzle_get_name (rubix_game_get_puzzle (game)), ==, "2x2x2");
  test_timer_assert_session (game, "Small: 5.00");
  run_all (game, "puzzle 3; timer");
  test_timer_assert_session (game, "3×3×3 One-Handed: 20.00");
}

static void
keep_cb (char **kept, const char *text)
{
  g_free (*kept);
  *kept = g_strdup (text);
}

static void
test_copying (void)
{
  g_autoptr (RubixGame) game = test_timer_new ("timer 222");
  g_autofree char *scramble = g_strdup (test_timer_show (game)->scramble);
  g_autofree char *start =
      g_strdup_printf ("2×2×2 Cube, ao5: 4.33\n\n1. (3.00) [pop]   %s\n2. 3.00", scramble);
  g_autofree char *text = NULL;

  g_signal_connect_swapped (rubix_game_get_messenger (game), "copy", G_CALLBACK (keep_cb), &text);
  run_all (game, "add-time 3.0; comment pop; add-time 3.0; add-time DNF(1.0); add-time 4.0");
  test_refuse (game, "copy-average", "too few");
  test_refuse (game, "copy-average best ao5", "too few");
  run_all (game, "add-time 6.0; add-time 9.0; copy-average best ao5");
  g_assert_true (g_str_has_prefix (text, start));
  g_assert_nonnull (strstr (text, "\n3. (DNF(1.00))"));
  run_all (game, "select-solves 1; copy-average current mo3");
  g_assert_true (g_str_has_prefix (text, "2×2×2 Cube, mo3: 6.33\n\n1. 4.00"));
}

static char *
read_home_file (const char *name)
{
  g_autofree char *path = g_build_filename (g_get_home_dir (), name, NULL);
  char *text;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static void
write_home_file (const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (g_get_home_dir (), name, NULL);

  g_mkdir_with_parents (g_get_home_dir (), 0700);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static void
test_files (void)
{
  g_autoptr (RubixGame) game = test_timer_new ("timer");

  write_home_file ("notes.txt", "Buy milk");
  run_all (game, "timer sq1; add-time 25.0; export-times ~/a.txt; export-times ~/a.txt");
  test_refuse (game, "export-times ~/notes.txt", "left as it is");
  test_refuse (game, "import-times ~/notes.txt", "notes.txt");
  run_all (game, "import-times ~/a.txt");
  g_assert_nonnull (
      strstr (test_game_get_messages (game), "Imported 0 solves. 1 was known already."));
  run_all (game, "delete-session; timer 333; import-times ~/a.txt");
  test_timer_assert_session (game, "Square-1: 25.00");
}

static void
test_export_keeps_other_files (void)
{
  static const char backup[] = "{\"session1\":[[[0,9500],\"R U\",\"\",1600000000]]}";
  g_autoptr (RubixGame) game = test_timer_new ("timer");
  g_autofree char *kept = NULL;

  write_home_file ("cstimer.txt", backup);
  test_run (game, "import-times ~/cstimer.txt");
  test_refuse (game, "export-times ~/cstimer.txt", "not as Rubix exported it");
  kept = read_home_file ("cstimer.txt");
  g_assert_cmpstr (kept, ==, backup);
}

static void
test_export_replaces_its_own (void)
{
  g_autoptr (RubixGame) game = test_timer_new ("timer");
  g_autoptr (GString) table = NULL;
  g_autofree char *text = NULL;
  g_autofree char *kept = NULL;

  g_mkdir_with_parents (g_get_home_dir (), 0700);

  /* What was corrected, deleted or is in a deleted session was once among the times. */
  run_all (game, "add-time 25.0; add-time 26.0; comment =a, \"b\" & <ü>; dnf; train pll");
  test_timer_show (game);
  run_all (game, "add-time 2.0; export-times ~/a.txt; export-csv ~/b; delete-session; session #1");
  run_all (game, "correct-time 9.75; older; delete-solves; export-times ~/a.txt; export-csv ~/b");

  /* The same table, as it might come from another computer. */
  test_run (game, "export-times ~/c.CSV");
  text = read_home_file ("c.CSV");
  table = g_string_new (text);
  g_assert_cmpuint (g_string_replace (table, ",9.75,9.750,", ",9.85,9.850,", 0), ==, 1);
  write_home_file ("b", table->str);
  test_refuse (game, "export-csv ~/b", "has 1 solve that is not among your times");

  /* The database has had that solve only once. */
  g_string_append (g_string_assign (table, text), strchr (text, '\n') + 1);
  write_home_file ("b", table->str);
  test_refuse (game, "export-csv ~/b", "has 1 solve that is not among your times");
  kept = read_home_file ("b");
  g_assert_cmpstr (kept, ==, table->str);
}

/* The first program has not yet heard of the other's change. */
static void
test_opening_keeps_new_name (void)
{
  g_autoptr (RubixGame) one = test_timer_new ("timer");
  g_autoptr (RubixGame) other = NULL;

  run_all (one, "add-time 1.0; new-session Evening");
  other = test_timer_new ("timer");
  run_all (other, "session #1; rename-session Morning");
  test_run (one, "session #1");
  test_timer_assert_session (one, "Morning: 1.00");
}

static void
test_two_programs (void)
{
  g_autoptr (RubixGame) one = test_timer_new ("timer");
  g_autoptr (RubixGame) other = NULL;

  test_run (one, "add-time 1.0");
  other = test_timer_new ("timer");
  test_run (other, "add-time 2.0");
  wait_for_solves (one, 2);
  test_run (other, "delete-session");
  test_run (one, "add-time 3.0");
  test_timer_assert_session (one, "3×3×3 Cube: 1.00 2.00 3.00");
}

static void
test_selection_stays (void)
{
  g_autoptr (RubixGame) one = test_timer_new ("timer");
  g_autoptr (RubixGame) other = NULL;

  run_all (one, "add-time 1.0; add-time 2.0");
  other = test_timer_new ("timer");
  run_all (other, "add-time 3.0; add-time 4.0; select-solves 1; delete-solves");
  wait_for_solves (one, 3);
  test_run (one, "correct-time 2.5");
  test_timer_assert_session (one, "3×3×3 Cube: 2.50 3.00 4.00");
  test_run (other, "delete-solves");
  wait_for_solves (one, 2);
  test_refuse (one, "correct-time 2.7", "has removed the selected solve");
  test_run (one, "plus-two");
  test_timer_assert_session (one, "3×3×3 Cube: 5.00+ 4.00");
}

static void
test_two_first_solves (void)
{
  g_autoptr (RubixGame) one = test_timer_new ("timer");
  g_autoptr (RubixGame) other = test_timer_new ("timer");

  test_run (one, "add-time 1.0");
  test_run (other, "add-time 2.0");
  test_timer_assert_session (other, "3×3×3 Cube: 1.00 2.00");
}

static void
test_full_disk (void)
{
  g_autoptr (RubixGame) game = test_timer_new ("timer");
  RubixTimes *times = rubix_game_get_times (game);
  struct rlimit usual;

  test_run (game, "add-time 1.0");
  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  g_assert_cmpint (getrlimit (RLIMIT_FSIZE, &usual), ==, 0);
  g_assert_cmpint (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 1, usual.rlim_max }), ==, 0);
  test_timer_solve (game, 2000);
  test_refuse (game, "plus-two", "once all are saved");
  run_all (game, "timer 222; add-time 3.0; add-time 4.0");
  g_assert_cmpint (setrlimit (RLIMIT_FSIZE, &usual), ==, 0);
  g_assert_cmpuint (rubix_times_count_unsaved (times), ==, 3);
  g_assert_nonnull (strstr (test_game_get_messages (game), "not saved yet"));
  test_assert_says (rubix_times_describe_unsaved (times), "2.00  3×3×3 Cube  ");
  while (rubix_times_count_unsaved (times) > 0)
    g_main_context_iteration (NULL, TRUE);
  test_timer_assert_session (game, "2×2×2 Cube: 3.00 4.00");
  test_run (game, "timer 333");
  test_timer_assert_session (game, "3×3×3 Cube: 1.00 2.00");
}

static void
test_damage (void)
{
  g_autofree char *path = rubix_database_dup_path ();
  g_autoptr (RubixDatabase) database = rubix_database_open (FALSE, NULL);
  g_autoptr (RubixSession) session = rubix_session_new ("Kept", "333");
  g_autoptr (RubixTimedSolve) solve = rubix_timed_solve_new ((RubixTiming){ 1000 }, 1, NULL, NULL);
  g_autoptr (RubixGame) game = NULL;
  g_autofree char *after = NULL;

  g_assert_true (rubix_database_add_solve (database, session, solve, NULL));
  g_assert_true (rubix_backups_make (NULL));
  g_assert_true (g_file_set_contents (path, "This was a database once", -1, NULL));
  game = test_timer_new ("timer");
  test_assert_says (g_strdup (rubix_times_get_problem (rubix_game_get_times (game))), "times.db");
  rubix_game_filter_key (game, &(RubixKeyEvent){ "space", TRUE, 0 });
  rubix_game_filter_key (game, &(RubixKeyEvent){ "space", FALSE, 1000 });
  g_assert_cmpint (test_timer_show (game)->phase, ==, RUBIX_WATCH_IDLE);
  test_refuse (game, "add-time 2.0", "times.db");
  g_assert_true (g_file_get_contents (path, &after, NULL, NULL));
  g_assert_cmpstr (after, ==, "This was a database once");
  run_all (game, "restore-times; add-time 2.0");
  test_timer_assert_session (game, "Kept: 1.00 2.00");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/sessions/changing", test_changing);
  test_add ("/sessions/removing", test_removing);
  test_add ("/sessions/undeleting", test_undeleting);
  test_add ("/sessions/events", test_events);
  test_add ("/sessions/copying", test_copying);
  test_add ("/sessions/files", test_files);
  test_add ("/sessions/export-keeps-other-files", test_export_keeps_other_files);
  test_add ("/sessions/export-replaces-its-own", test_export_replaces_its_own);
  test_add ("/sessions/opening-keeps-new-name", test_opening_keeps_new_name);
  test_add ("/sessions/two-programs", test_two_programs);
  test_add ("/sessions/selection-stays", test_selection_stays);
  test_add ("/sessions/two-first-solves", test_two_first_solves);
  test_add ("/sessions/full-disk", test_full_disk);
  test_add ("/sessions/damage", test_damage);
  return g_test_run ();
}
