/* The trainer: its scrambles, its records, and which cases it asks for. */

#include "game/timing/case-record.h"
#include "timer-checks.h"

#define DAY_MS (G_TIME_SPAN_DAY / G_TIME_SPAN_MILLISECOND)

static void
test_reading (void)
{
  static const char *const rows[][2] = {
    { "PLL", "pll" },
    { "oll 27, T perm  sune", "oll-27 pll-t" },
    { "2-look oll; pll", "2-look-oll pll" },
    { "oll pll", "oll pll" },
  };
  g_autoptr (GError) error = NULL;
  const char *puzzle;

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autofree char *cases = rubix_cases_read (rows[i][0], &puzzle, NULL);

    g_assert_cmpstr (cases, ==, rows[i][1]);
    g_assert_cmpstr (puzzle, ==, "3x3x3");
  }
  g_assert_null (rubix_cases_read ("pll cll", &puzzle, &error));
  test_assert_refusal (&error, "input", "one puzzle at a time");
  g_assert_null (rubix_cases_read ("pll zbll", &puzzle, &error));
  test_assert_refusal (&error, "input", "zbll");
  g_assert_null (rubix_cases_read (" , ", &puzzle, &error));
  test_assert_refusal (&error, "input", "no case");
}

static guint
count_blanks (RubixGame *game)
{
  const RubixScene scene = rubix_viewport_get_final_scene (rubix_game_get_viewport (game));
  guint count = 0;

  for (guint i = 0; i < rubix_puzzle_count_stickers (rubix_game_get_puzzle (game)); i++)
    count += rubix_scene_get_color (&scene, i) == RUBIX_BLANK;
  return count;
}

static void
test_hidden_case (void)
{
  g_autoptr (RubixGame) game = test_timer_new ("train pll");

  g_assert_cmpuint (count_blanks (game), ==, 12);
  test_run (game, "train 2-look-oll");
  test_timer_show (game);
  g_assert_cmpuint (count_blanks (game), ==, 20);
  test_run (game, "show-algorithm");
  g_assert_cmpuint (count_blanks (game), ==, 0);
  test_run (game, "next-scramble");
  test_run (game, "set timed-puzzle screen");
  test_timer_show (game);
  g_assert_cmpuint (count_blanks (game), ==, 0);
}

static void
test_records (void)
{
  g_autoptr (RubixGame) game = test_timer_new ("train pll-t");
  g_autoptr (GArray) records = NULL;
  const RubixCaseRecord *record;

  g_assert_null (test_timer_show (game)->row);
  g_assert_cmpstr (test_timer_show (game)->algorithm, ==, "");
  test_assert_says (g_strdup (test_timer_show (game)->grip), "yellow on top");
  test_timer_solve (game, 2000);
  test_assert_says (g_strdup (test_timer_show (game)->news), "That was T");
  test_run (game, "show-algorithm");
  g_assert_cmpstr (test_timer_show (game)->row->name, ==, "pll-t");
  test_timer_solve (game, 5000);
  g_assert_null (test_timer_show (game)->row);
  test_timer_solve (game, 1000);
  test_run (game, "dnf");

  test_run (game, "train oll-27 2-look-oll pll-t");
  records = rubix_case_records_list (rubix_game_get_times (game));
  g_assert_cmpuint (records->len, ==, 11);
  record = &g_array_index (records, RubixCaseRecord, 10);
  g_assert_cmpuint (record->n_solves, ==, 3);
  g_assert_cmpuint (record->n_missed, ==, 2);
  g_assert_cmpint (record->best, ==, 200);
  g_assert_cmpint (record->recent, ==, 350);
  test_timer_assert_session (game, "Trainer: 2.00 5.00 DNF(1.00)");
  test_run (game, "train off");
  test_timer_assert_session (game, "3×3×3 Cube:");

  test_run (game, "train pll");
  test_run (game, "rename-session PLL");
  test_run (game, "train off");
  test_run (game, "train oll");
  test_timer_assert_session (game, "Trainer:");
  test_run (game, "train off");
  test_run (game, "train pll");
  test_timer_assert_session (game, "PLL: 2.00 5.00 DNF(1.00)");
}

/* The algorithm that is shown ends the solve on screen. */
static void
test_on_screen (gconstpointer data)
{
  const RubixCaseSet *set = data;
  g_autofree char *line = g_strconcat ("train ", set->name, NULL);
  g_autoptr (RubixGame) game = test_timer_new (line);

  test_run (game, "set timed-puzzle screen");
  for (guint i = 0; i < 3; i++) {
    g_autoptr (RubixAlgorithm) moves = NULL;
    g_autoptr (RubixTimedSolve) solve = NULL;
    const RubixCase *row;

    test_timer_show (game);
    test_timer_tap (game, "space", 10000 * i);
    test_run (game, "show-algorithm");
    row = test_timer_show (game)->row;
    moves = test_parse (rubix_game_get_puzzle (game), test_timer_show (game)->algorithm);
    test_timer_turn (game, moves, 10000 * i, 100);
    g_assert_cmpint (test_timer_show (game)->phase, ==, RUBIX_WATCH_IDLE);
    solve = test_timer_dup_latest (game);
    g_assert_cmpstr (solve->case_name, ==, row->name);
    g_assert_cmpuint (solve->timing.time, >=, 200);
    g_assert_cmpint (solve->id, ==, i + 1);
  }
}

static void
test_weights (void)
{
  enum {
    USUAL,
    QUICK,
    SLOW,
    MISSED,
    RESTED,
    NEW,
    N_CASES
  };
  const RubixCaseSet *set = rubix_case_sets_list ();
  const gint64 now = 100 * DAY_MS;
  g_autoptr (GArray) records = g_array_new (FALSE, FALSE, sizeof (RubixCaseRecord));
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  const RubixCase *previous = NULL;
  guint64 counts[N_CASES] = { 0 };

  for (guint i = 0; i < N_CASES; i++) {
    const RubixCaseRecord record = {
      set,
      rubix_case_set_get_case (set, i),
      .n_solves = i == NEW ? 0 : 10,
      .n_recent_misses = i == MISSED ? 2 : 0,
      .recent = i == NEW ? RUBIX_RESULT_NONE : 200 + 150 * (i == SLOW) - 80 * (i == QUICK),
      .latest = i == NEW ? RUBIX_NO_DATE : now - 10 * DAY_MS * (i == RESTED),
    };

    g_array_append_val (records, record);
  }
  rubix_case_records_weigh (records, now);
  for (guint i = 0; i < 6000; i++) {
    const RubixCaseRecord *record = rubix_case_records_draw (records, previous, random);

    g_assert_true (record->row != previous);
    previous = record->row;
    counts[record - &g_array_index (records, RubixCaseRecord, 0)]++;
  }
  g_assert_cmpuint (counts[QUICK], >, 0);
  g_assert_cmpuint (counts[USUAL], >, counts[QUICK] * 2);
  for (guint i = SLOW; i < N_CASES; i++)
    g_assert_cmpuint (counts[i], >, counts[USUAL] * 2);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/trainer/reading", test_reading);
  test_add ("/trainer/hidden-case", test_hidden_case);
  test_add ("/trainer/records", test_records);
  for (const RubixCaseSet *set = rubix_case_sets_list (); set->name != NULL; set++) {
    g_autofree char *path = g_strconcat ("/trainer/on-screen/", set->name, NULL);

    if (g_test_slow () || !g_str_equal (set->puzzle, "4x4x4"))
      test_add_with_data (path, set, test_on_screen);
  }
  test_add ("/trainer/weights", test_weights);
  return g_test_run ();
}
