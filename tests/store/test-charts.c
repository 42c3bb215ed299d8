#include "store/times/charts.h"
#include "support.h"

static RubixStatistics *
statistics_of (const RubixResult *results, guint n_results)
{
  RubixStatistics *statistics = rubix_statistics_new ();

  for (guint i = 0; i < n_results; i++)
    rubix_statistics_append (statistics, results[i]);
  return statistics;
}

static void
test_nothing_finished (void)
{
  static const RubixResult dnf = RUBIX_RESULT_DNF;

  for (guint count = 0; count < 2; count++) {
    g_autoptr (RubixStatistics) statistics = statistics_of (&dnf, count);
    g_auto (RubixTrend) trend = rubix_trend_make (statistics, 10);
    g_auto (RubixHistogram) histogram = rubix_histogram_make (statistics, 10);

    g_assert_cmpuint (trend.points->len, ==, 0);
    g_assert_cmpuint (histogram.counts->len, ==, 0);
  }
}

static void
test_timer_left_running (void)
{
  static const RubixResult results[] = {
    1010, 1150, RUBIX_RESULT_DNF, RUBIX_RESULT_DNF, 1220, 1290, 1400, 360000, 1105, 1299,
  };
  static const guint counts[] = { 1, 2, 3, 0, 2 };
  g_autoptr (RubixStatistics) statistics = statistics_of (results, G_N_ELEMENTS (results));
  g_auto (RubixTrend) trend = rubix_trend_make (statistics, 100);
  g_auto (RubixTrend) runs = rubix_trend_make (statistics, 5);
  g_auto (RubixHistogram) histogram = rubix_histogram_make (statistics, 8);

  g_assert_cmpuint (trend.points->len, ==, 10);
  g_assert_true (trend.low == 1000 && trend.high == 1400 && trend.step == 100);
  g_assert_cmpint (g_array_index (trend.points, RubixTrendPoint, 9).ao5, ==, 1330);
  g_assert_cmpint (g_array_index (trend.points, RubixTrendPoint, 9).ao12, ==, RUBIX_RESULT_NONE);
  g_assert_cmpint (g_array_index (runs.points, RubixTrendPoint, 0).single, ==, 1080);
  g_assert_cmpint (g_array_index (runs.points, RubixTrendPoint, 1).single, ==, RUBIX_RESULT_NONE);

  g_assert_true (histogram.low == 1000 && histogram.width == 100 && histogram.is_open_ended);
  g_assert_cmpuint (histogram.counts->len, ==, G_N_ELEMENTS (counts));
  for (guint i = 0; i < G_N_ELEMENTS (counts); i++)
    g_assert_cmpuint (g_array_index (histogram.counts, guint, i), ==, counts[i]);
}

static void
assert_trend_fits (const RubixStatistics *statistics, guint most)
{
  g_auto (RubixTrend) trend = rubix_trend_make (statistics, most);
  const RubixResult n_marks = (trend.high - trend.low) / trend.step + 1;
  guint n_above = 0;

  g_assert_cmpuint (trend.points->len, ==, MIN (most, rubix_statistics_count (statistics)));
  g_assert_true (n_marks >= 2 && n_marks <= 6);
  g_assert_true (trend.low % trend.step == 0 && trend.high % trend.step == 0);
  for (guint i = 0; i < trend.points->len; i++) {
    const RubixTrendPoint *point = &g_array_index (trend.points, RubixTrendPoint, i);

    g_assert_cmpint (MIN (point->single, MIN (point->ao5, point->ao12)), >=, trend.low);
    if (point->single != RUBIX_RESULT_NONE && point->single > trend.high)
      n_above++;
  }
  g_assert_cmpuint (n_above, <=, (trend.points->len + 19) / 20);
}

static void
assert_histogram_fits (const RubixStatistics *statistics, guint most)
{
  g_auto (RubixHistogram) histogram = rubix_histogram_make (statistics, most);
  guint total = 0, tallest = 0;

  g_assert_cmpuint (histogram.counts->len, <=, most);
  g_assert_cmpuint (g_array_index (histogram.counts, guint, 0), >, 0);
  for (guint i = 0; i < histogram.counts->len; i++) {
    total += g_array_index (histogram.counts, guint, i);
    tallest = MAX (tallest, g_array_index (histogram.counts, guint, i));
  }
  g_assert_cmpuint (total, ==, rubix_statistics_count_finished (statistics));
  g_assert_cmpuint (tallest, ==, histogram.tallest);
}

static void
test_any_session (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint round = 0; round < 2000; round++) {
    g_autoptr (RubixStatistics) statistics = rubix_statistics_new ();
    const RubixResult low = g_rand_int_range (random, 0, 1 << g_rand_int_range (random, 0, 25));
    const RubixResult spread = 1 << g_rand_int_range (random, 0, 25);
    const guint n_solves = 1U << g_rand_int_range (random, 0, 9);
    const guint most = (guint) g_rand_int_range (random, 2, 40);

    for (guint i = 0; i < n_solves; i++)
      rubix_statistics_append (statistics, i > 0 && g_rand_double (random) < 0.1
                                               ? RUBIX_RESULT_DNF
                                               : low + g_rand_int_range (random, 0, spread));
    assert_trend_fits (statistics, most);
    assert_histogram_fits (statistics, most);
  }
}

static void
test_labels (void)
{
  static const struct {
    RubixResult value;
    const char *label;
  } cases[] = {
    { 0, "0" },       { 1000, "10" },     { 1250, "12.5" },      { 1205, "12.05" },
    { 9000, "1:30" }, { 6050, "1:00.5" }, { 360000, "1:00:00" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *label = rubix_chart_label (cases[i].value);

    g_assert_cmpstr (label, ==, cases[i].label);
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/charts/nothing-finished", test_nothing_finished);
  test_add ("/charts/timer-left-running", test_timer_left_running);
  test_add ("/charts/any-session", test_any_session);
  test_add ("/charts/labels", test_labels);
  return g_test_run ();
}
