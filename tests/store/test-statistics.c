#include "store/times/statistics.h"
#include "support.h"

#define DNF RUBIX_PENALTY_DNF

static void
assert_text (char *text, const char *expected)
{
  g_assert_cmpstr (text, ==, expected);
  g_free (text);
}

static void
assert_result (RubixResult result, const char *expected)
{
  assert_text (rubix_result_to_text (result), g_str_equal (expected, "-") ? "–" : expected);
}

/* @results are written as in the table of averages. */
static RubixStatistics *
statistics_of (const char *results)
{
  RubixStatistics *statistics = rubix_statistics_new ();
  g_auto (GStrv) words = g_strsplit (results, " ", -1);

  for (guint i = 0; words[i] != NULL; i++) {
    char *mark;
    RubixTiming timing = { (guint32) g_ascii_strtoull (words[i], &mark, 10), 0 };

    timing.penalty = *mark == 'D' ? DNF : *mark == '+' ? RUBIX_PENALTY_PLUS_TWO : 0;
    rubix_statistics_append (statistics, rubix_timing_get_result (timing));
  }
  return statistics;
}

static void
test_vectors (void)
{
  g_autoptr (GPtrArray) rows = test_read_table ("averages.tsv");

  g_assert_cmpuint (rows->len, ==, 26);
  for (guint i = 0; i < rows->len; i++) {
    char **row = g_ptr_array_index (rows, i);
    g_autoptr (RubixStatistics) statistics = statistics_of (row[1]);
    guint column = 4;

    g_test_message ("%s", row[0]);
    assert_result (rubix_statistics_get_best (statistics, RUBIX_AVERAGE_SINGLE, NULL), row[2]);
    assert_result (rubix_statistics_get_mean (statistics), row[3]);
    for (RubixAverage average = RUBIX_AVERAGE_MO3; average <= RUBIX_AVERAGE_AO100; average++) {
      assert_result (rubix_statistics_get_current (statistics, average), row[column++]);
      assert_result (rubix_statistics_get_best (statistics, average, NULL), row[column++]);
    }
  }
}

static int
compare_results (gconstpointer a, gconstpointer b)
{
  return *(const RubixResult *) a - *(const RubixResult *) b;
}

/* The unrounded average that ends with @results[@last], worked out from nothing. */
static double
model_average (const RubixResult *results, guint last, RubixAverage average)
{
  static const guint dropped[RUBIX_N_AVERAGES] = { 0, 0, 1, 1, 3, 5, 50 };
  static const guint sizes[RUBIX_N_AVERAGES] = { 1, 3, 5, 12, 50, 100, 1000 };
  const guint size = sizes[average];
  RubixResult sorted[1000];
  double sum = 0;

  if (last + 1 < size)
    return RUBIX_RESULT_NONE;
  memcpy (sorted, results + last + 1 - size, size * sizeof *sorted);
  qsort (sorted, size, sizeof *sorted, compare_results);
  for (guint i = dropped[average]; i < size - dropped[average]; i++) {
    if (sorted[i] == RUBIX_RESULT_DNF)
      return RUBIX_RESULT_DNF;
    sum += sorted[i];
  }
  return sum / (size - 2 * dropped[average]);
}

static RubixResult
model_round (double average)
{
  return (RubixResult) ((gint64) (2 * average + 1) / 2);
}

/* This overwrites @results[@next]. */
static void
assert_outlook (const RubixStatistics *statistics, RubixResult *results, guint next,
                RubixAverage average)
{
  const RubixOutlook outlook = rubix_statistics_get_outlook (statistics, average);

  if (average < RUBIX_AVERAGE_AO5) {
    g_assert_true (outlook.best == RUBIX_RESULT_NONE && outlook.worst == RUBIX_RESULT_NONE);
    return;
  }
  results[next] = 1;
  g_assert_cmpint (outlook.best, ==, model_round (model_average (results, next, average)));
  results[next] = RUBIX_RESULT_DNF;
  g_assert_cmpint (outlook.worst, ==, model_round (model_average (results, next, average)));
}

static void
compare_with_model (GRand *random, RubixResult low, RubixResult high, double dnf_share)
{
  g_autoptr (RubixStatistics) statistics = rubix_statistics_new ();
  RubixResult results[1400];
  double best[RUBIX_N_AVERAGES];
  guint best_last[RUBIX_N_AVERAGES];

  for (guint i = 0; i < G_N_ELEMENTS (results); i++) {
    guint beaten;

    for (RubixAverage average = 0; average < RUBIX_N_AVERAGES; average++)
      assert_outlook (statistics, results, i, average);
    results[i] = g_rand_double (random) < dnf_share ? RUBIX_RESULT_DNF
                                                    : g_rand_int_range (random, low, high);
    beaten = rubix_statistics_append (statistics, results[i]);
    for (RubixAverage average = 0; average < RUBIX_N_AVERAGES; average++) {
      const double exact = model_average (results, i, average);
      guint last;

      g_assert_cmpint ((beaten >> average) & 1, ==,
                       i > 0 && exact < best[average] && best[average] < RUBIX_RESULT_DNF);
      if (i == 0 || exact < best[average]) {
        best[average] = exact;
        best_last[average] = i;
      }
      g_assert_cmpint (rubix_statistics_get_at (statistics, average, i), ==, model_round (exact));
      g_assert_cmpint (rubix_statistics_get_best (statistics, average, &last), ==,
                       model_round (best[average]));
      g_assert_true (exact == RUBIX_RESULT_NONE || last == best_last[average]);
    }
  }
}

static void
test_model (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  compare_with_model (random, 800, 1600, 0.05);
  compare_with_model (random, 1000, 1003, 0);
  compare_with_model (random, 1, RUBIX_MAX_TIME / 10, 0.01);
  compare_with_model (random, 800, 1600, 0.7);
}

static void
test_empty (void)
{
  g_autoptr (RubixStatistics) statistics = rubix_statistics_new ();

  g_assert_cmpuint (rubix_statistics_count (statistics), ==, 0);
  assert_result (rubix_statistics_get_mean (statistics), "-");
  for (RubixAverage average = 0; average < RUBIX_N_AVERAGES; average++) {
    assert_result (rubix_statistics_get_current (statistics, average), "-");
    assert_result (rubix_statistics_get_best (statistics, average, NULL), "-");
  }
}

static void
test_typed_times (void)
{
  static const struct {
    const char *text;
    RubixTiming timing;
  } cases[] = {
    { "12.34", { 12340, 0 } },
    { " 12,3 ", { 12300, 0 } },
    { "12.3456789", { 12345, 0 } },
    { "12.", { 12000, 0 } },
    { ".5", { 500, 0 } },
    { "75.5", { 75500, 0 } },
    { "１：０２．０３", { 62030, 0 } },
    { "１２。３４＋２", { 12340, 2000 } },
    { "١٢٫٣٤", { 12340, 0 } },
    { "1 : 02.03", { 62030, 0 } },
    { "1:02", { 62000, 0 } },
    { "1:2.5", { 62500, 0 } },
    { "90:00", { 5400000, 0 } },
    { "1:02:03.45", { 3723450, 0 } },
    { "1h 2:03.45", { 3723450, 0 } },
    { "1h 3.45", { 3603450, 0 } },
    { "1h2m3s", { 3723000, 0 } },
    { "1 min 30", { 90000, 0 } },
    { "12s", { 12000, 0 } },
    { "12.34\u00a0S", { 12340, 0 } },
    { "100:00:00", { RUBIX_MAX_TIME, 0 } },
    { "045", { 450, 0 } },
    { "1234", { 12340, 0 } },
    { "7500", { 75000, 0 } },
    { "10203", { 62030, 0 } },
    { "1020345", { 3723450, 0 } },
    { "12.34+", { 10340, 2000 } },
    { "1234++", { 8340, 4000 } },
    { "12.34+2", { 12340, 2000 } },
    { "12.34s + 2s", { 12340, 2000 } },
    { "12.34+2+2", { 12340, 4000 } },
    { "1.5 +4", { 1500, 4000 } },
    { "dnf", { 0, DNF } },
    { "DNS", { 0, DNF } },
    { "DNF(9.87)", { 9870, DNF } },
    { "DNF (0.00)", { 0, DNF } },
    { "DNF 987", { 9870, DNF } },
    { "1:02.3 dnf", { 62300, DNF } },
    { "9.87 (DNF)", { 9870, DNF } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;
    RubixTiming timing;

    g_test_message ("%s", cases[i].text);
    rubix_timing_parse (cases[i].text, &timing, &error);
    g_assert_no_error (error);
    g_assert_cmpuint (timing.time, ==, cases[i].timing.time);
    g_assert_cmpint (timing.penalty, ==, cases[i].timing.penalty);
  }
}

static void
assert_refused (const char *texts, const char *code, const char *words)
{
  g_auto (GStrv) each = g_strsplit (texts, "|", -1);

  for (guint i = 0; each[i] != NULL; i++) {
    GError *error = NULL;
    RubixTiming timing;

    if (rubix_timing_parse (each[i], &timing, &error))
      g_error ("“%s” was read as a time", each[i]);
    test_assert_refusal (&error, code, words);
  }
}

static void
test_refused_times (void)
{
  assert_refused ("| |.|abc|-5.0|+2|12 34|1.02.03|1,234.5|1:2|1:|:30|1.5:00|1:00:00:00|1h 30|1.30 "
                  "min|1m 1h|1m 1:00|12ms|1e3|nan|0x10|12²|12.3++2|DNF(|DNF()|DNF(9.87|DNF "
                  "DNF|12.3 R U|\xff",
                  "input", "Type one like");
  assert_refused ("1:60|1:75.00|1:60:00|17500|1h 60:00|1m 60s", "input", "under 60");
  assert_refused ("5|12|12+2", "input", "seconds or hundredths");
  assert_refused ("12.3+1|12.3+0|12.3+2.5|12.3+34|12.3+99999999999", "input", "a penalty is");
  assert_refused ("1.5+|2.00+", "input", "too short");
  assert_refused ("0|0.00|000|0:00|0.009|0.0+2", "input", "at least");
  assert_refused ("100:00:00.01|101h|99999999999999999999|99999999999999999999.0|DNF(4294967297s)",
                  "limit", "100 hours");
}

static void
test_times_round_trip (void)
{
  static const gint32 penalties[] = { 0, DNF, 2000, 4000, RUBIX_MAX_PENALTY };

  assert_text (rubix_timing_to_text ((RubixTiming){ 12349, 2000 }), "14.34+");
  assert_text (rubix_timing_to_text ((RubixTiming){ 12349, DNF }), "DNF(12.34)");
  assert_text (rubix_timing_to_text ((RubixTiming){ 0, DNF }), "DNF");
  for (guint32 time = 10; time <= RUBIX_MAX_TIME; time += time / 100 * 10 + 10)
    for (guint i = 0; i < G_N_ELEMENTS (penalties); i++) {
      g_autofree char *text = rubix_timing_to_text ((RubixTiming){ time, penalties[i] });
      RubixTiming timing;

      g_assert_true (rubix_timing_parse (text, &timing, NULL));
      g_assert_cmpuint (timing.time, ==, time);
      g_assert_cmpint (timing.penalty, ==, penalties[i]);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/statistics/vectors", test_vectors);
  test_add ("/statistics/model", test_model);
  test_add ("/statistics/empty", test_empty);
  test_add ("/statistics/typed-times", test_typed_times);
  test_add ("/statistics/refused-times", test_refused_times);
  test_add ("/statistics/times-round-trip", test_times_round_trip);
  return g_test_run ();
}
