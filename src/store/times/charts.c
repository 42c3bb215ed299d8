#include "store/times/charts.h"

#define MAX_MARKS 6

/* In hundredths. */
#define SECOND 100
#define MINUTE (60 * SECOND)
#define HOUR (60 * MINUTE)

typedef struct {
  RubixResult low, high;
} Range;

static gboolean
is_finished (RubixResult result)
{
  return result < RUBIX_RESULT_DNF;
}

static int
compare_results (gconstpointer a, gconstpointer b)
{
  return *(const RubixResult *) a - *(const RubixResult *) b;
}

/* From the least of @results to the most that is no outlier, since one timer that was left running
 * would flatten a whole chart. An outlier is past Tukey's outer fence, is half as long again as the
 * upper quartile, and is among the slowest twentieth. This sorts @results, which must not be empty.
 */
static Range
find_range (GArray *results)
{
  const RubixResult *sorted = &g_array_index (results, RubixResult, 0);
  const guint last = results->len - 1, most_outliers = (results->len + 19) / 20;
  guint top = last;
  RubixResult lower, upper, fence;

  g_array_sort (results, compare_results);
  lower = sorted[last / 4];
  upper = sorted[last - (last + 3) / 4];
  fence = upper + MAX (3 * (upper - lower), upper / 2);
  while (last >= 4 && sorted[top] > fence && last - top < most_outliers)
    top--;
  return (Range){ sorted[0], sorted[top] };
}

/* The next length that is round on a clock. */
static RubixResult
widen (RubixResult step)
{
  static const RubixResult steps[] = {
    1,          2,           5,           10,          20,          50,       SECOND,
    2 * SECOND, 5 * SECOND,  10 * SECOND, 15 * SECOND, 30 * SECOND, MINUTE,   2 * MINUTE,
    5 * MINUTE, 10 * MINUTE, 15 * MINUTE, 30 * MINUTE, HOUR,        2 * HOUR, 5 * HOUR,
  };

  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    if (steps[i] > step)
      return steps[i];
  return 2 * step;
}

/* The shortest round step of which at most @most, from a multiple of it, take in all of @range. */
static RubixResult
choose_step (Range range, guint most)
{
  RubixResult step = 1;

  while ((guint) (range.high / step - range.low / step) >= MAX (most, 1))
    step = widen (step);
  return step;
}

/* Of the finished ones that end with the solves from @first to before @end. */
static RubixResult
find_mean (const RubixStatistics *statistics, RubixAverage average, guint first, guint end)
{
  gint64 sum = 0, count = 0;

  for (guint i = first; i < end; i++) {
    const RubixResult result = rubix_statistics_get_at (statistics, average, i);

    if (is_finished (result)) {
      sum += result;
      count++;
    }
  }
  return count > 0 ? (RubixResult) ((sum + count / 2) / count) : RUBIX_RESULT_NONE;
}

static Range
find_trend_range (const GArray *points)
{
  g_autoptr (GArray) singles = g_array_new (FALSE, FALSE, sizeof (RubixResult));
  RubixResult low = RUBIX_RESULT_NONE;

  for (guint i = 0; i < points->len; i++) {
    const RubixTrendPoint *point = &g_array_index (points, RubixTrendPoint, i);

    if (is_finished (point->single))
      g_array_append_val (singles, point->single);
    low = MIN (MIN (low, point->single), MIN (point->ao5, point->ao12));
  }
  return (Range){ low, find_range (singles).high };
}

RubixTrend
rubix_trend_make (const RubixStatistics *statistics, guint most)
{
  const guint64 n_solves = rubix_statistics_count (statistics);
  const guint n_points = (guint) MIN (n_solves, MAX (most, 1));
  RubixTrend trend = { g_array_new (FALSE, FALSE, sizeof (RubixTrendPoint)), 0, SECOND, SECOND };
  Range range;

  if (rubix_statistics_count_finished (statistics) == 0)
    return trend;
  for (guint i = 0; i < n_points; i++) {
    const guint first = (guint) (n_solves * i / n_points);
    const guint end = (guint) (n_solves * (i + 1) / n_points);
    const RubixTrendPoint point = { find_mean (statistics, RUBIX_AVERAGE_SINGLE, first, end),
                                    find_mean (statistics, RUBIX_AVERAGE_AO5, first, end),
                                    find_mean (statistics, RUBIX_AVERAGE_AO12, first, end) };

    g_array_append_val (trend.points, point);
  }

  /* The axis includes its upper end, which a step does not. */
  range = find_trend_range (trend.points);
  range.high = MAX (range.low, range.high - 1);
  trend.step = range.low == range.high ? SECOND : choose_step (range, MAX_MARKS - 1);
  trend.low = range.low / trend.step * trend.step;
  trend.high = (range.high / trend.step + 1) * trend.step;
  return trend;
}

void
rubix_trend_clear (RubixTrend *self)
{
  g_clear_pointer (&self->points, g_array_unref);
}

RubixHistogram
rubix_histogram_make (const RubixStatistics *statistics, guint most)
{
  g_autoptr (GArray) results = g_array_new (FALSE, FALSE, sizeof (RubixResult));
  RubixHistogram histogram = { g_array_new (FALSE, TRUE, sizeof (guint)), 0, SECOND };
  Range range;
  guint n_bars;

  for (guint i = 0; i < rubix_statistics_count (statistics); i++) {
    const RubixResult result = rubix_statistics_get_at (statistics, RUBIX_AVERAGE_SINGLE, i);

    if (is_finished (result))
      g_array_append_val (results, result);
  }
  if (results->len == 0)
    return histogram;

  /* More bars than solves would show only gaps. */
  range = find_range (results);
  if (range.high > range.low)
    histogram.width = choose_step (range, MIN (most, MAX (results->len, MAX_MARKS)));
  histogram.low = range.low / histogram.width * histogram.width;
  n_bars = (guint) ((range.high - histogram.low) / histogram.width) + 1;
  g_array_set_size (histogram.counts, n_bars);
  for (guint i = 0; i < results->len; i++) {
    const guint bar =
        (guint) ((g_array_index (results, RubixResult, i) - histogram.low) / histogram.width);
    const guint count = ++g_array_index (histogram.counts, guint, MIN (bar, n_bars - 1));

    histogram.is_open_ended = histogram.is_open_ended || bar >= n_bars;
    histogram.tallest = MAX (histogram.tallest, count);
  }
  return histogram;
}

void
rubix_histogram_clear (RubixHistogram *self)
{
  g_clear_pointer (&self->counts, g_array_unref);
}

char *
rubix_chart_label (RubixResult value)
{
  char *label = rubix_result_to_text (value);

  if (is_finished (value) && value % 10 == 0)
    label[strlen (label) - (value % SECOND == 0 ? strlen (".00") : 1)] = '\0';
  return label;
}
