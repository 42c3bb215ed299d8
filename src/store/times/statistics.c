/* Each average keeps its latest results in order of size. A new result takes the place of the
 * oldest, so the work for it depends on the average's size and never on the session's. */

#include "store/times/statistics.h"

#define MAX_SIZE 1000

/* The sum of an average that is a DNF, which is more than any other's. */
#define DNF_SUM G_MAXINT64

static const struct {
  const char *name;
  guint size;
} averages[RUBIX_N_AVERAGES] = {
  [RUBIX_AVERAGE_SINGLE] = { "single", 1 },
  [RUBIX_AVERAGE_MO3] = { "mo3", 3 },
  [RUBIX_AVERAGE_AO5] = { "ao5", 5 },
  [RUBIX_AVERAGE_AO12] = { "ao12", 12 },
  [RUBIX_AVERAGE_AO50] = { "ao50", 50 },
  [RUBIX_AVERAGE_AO100] = { "ao100", 100 },
  [RUBIX_AVERAGE_AO1000] = { "ao1000", MAX_SIZE },
};

/* The latest results of one average. */
typedef struct {
  guint size, n_dropped, n_counted;
  guint n_results;
  gint64 total; /* with each DNF as its number, which drops out of any finished average */
  RubixResult sorted[MAX_SIZE];
} Window;

typedef struct {
  RubixResult ending[RUBIX_N_AVERAGES]; /* each average that ends with one solve */
} Row;

struct RubixStatistics {
  GArray *rows;
  guint n_finished;
  gint64 finished_total;
  Window windows[RUBIX_N_AVERAGES];
  struct {
    gint64 sum; /* averages are compared before rounding */
    guint last;
  } best[RUBIX_N_AVERAGES];
};

const char *
rubix_average_get_name (RubixAverage self)
{
  return averages[self].name;
}

guint
rubix_average_get_size (RubixAverage self)
{
  return averages[self].size;
}

guint
rubix_average_count_dropped (RubixAverage self)
{
  return self < RUBIX_AVERAGE_AO5 ? 0 : (averages[self].size + 19) / 20;
}

/* Rounds half up. */
static RubixResult
divide (gint64 sum, guint count)
{
  return sum == DNF_SUM ? RUBIX_RESULT_DNF : (RubixResult) ((sum + count / 2) / count);
}

/* How many of the results are less than @result. The loop has no branch that depends on them,
 * since a processor could not foresee it. */
static guint
window_count_below (const Window *self, RubixResult result)
{
  guint low = 0;

  if (self->n_results == 0)
    return 0;
  for (guint span = self->n_results; span > 1; span -= span / 2)
    low += (guint) (self->sorted[low + span / 2] < result) * (span / 2);
  return low + (guint) (self->sorted[low] < result);
}

/* Puts @result in the place of @oldest, which is ignored unless the window is full. */
static void
window_push (Window *self, RubixResult result, RubixResult oldest)
{
  const gboolean is_full = self->n_results == self->size;
  const guint gap = is_full ? window_count_below (self, oldest) : self->n_results;
  guint place = window_count_below (self, result);

  if (place > gap)
    memmove (self->sorted + gap, self->sorted + gap + 1, (--place - gap) * sizeof result);
  else
    memmove (self->sorted + place + 1, self->sorted + place, (gap - place) * sizeof result);
  self->sorted[place] = result;
  self->total += is_full ? result - oldest : result;
  self->n_results += is_full ? 0 : 1;
}

/* Of the results that count, in a full window. */
static gint64
window_sum (const Window *self)
{
  gint64 sum = self->total;

  if (self->sorted[self->size - self->n_dropped - 1] == RUBIX_RESULT_DNF)
    return DNF_SUM;
  for (guint i = 0; i < self->n_dropped; i++)
    sum -= (gint64) self->sorted[i] + self->sorted[self->size - 1 - i];
  return sum;
}

static RubixResult
window_divide (const Window *self, gint64 sum)
{
  return divide (sum, self->n_counted);
}

RubixStatistics *
rubix_statistics_new (void)
{
  RubixStatistics *self = g_new0 (RubixStatistics, 1);

  self->rows = g_array_new (FALSE, FALSE, sizeof (Row));
  for (RubixAverage average = 0; average < RUBIX_N_AVERAGES; average++) {
    Window *window = &self->windows[average];

    window->size = rubix_average_get_size (average);
    window->n_dropped = rubix_average_count_dropped (average);
    window->n_counted = window->size - 2 * window->n_dropped;
    self->best[average].sum = DNF_SUM;
    self->best[average].last = window->size - 1;
  }
  return self;
}

void
rubix_statistics_free (RubixStatistics *self)
{
  g_array_unref (self->rows);
  g_free (self);
}

/* The result that the next solve pushes out of @window, if it is full. */
static RubixResult
get_oldest (const RubixStatistics *self, const Window *window)
{
  return rubix_statistics_get_at (self, RUBIX_AVERAGE_SINGLE, self->rows->len - window->size);
}

guint
rubix_statistics_append (RubixStatistics *self, RubixResult result)
{
  guint beaten = 0;
  Row row;

  for (RubixAverage average = 0; average < RUBIX_N_AVERAGES; average++) {
    Window *window = &self->windows[average];
    gint64 sum;

    window_push (window, result, get_oldest (self, window));
    row.ending[average] = RUBIX_RESULT_NONE;
    if (window->n_results < window->size)
      continue;
    sum = window_sum (window);
    row.ending[average] = window_divide (window, sum);
    if (sum < self->best[average].sum) {
      if (self->best[average].sum != DNF_SUM)
        beaten |= 1U << average;
      self->best[average].sum = sum;
      self->best[average].last = self->rows->len;
    }
  }
  g_array_append_val (self->rows, row);
  if (result != RUBIX_RESULT_DNF) {
    self->n_finished++;
    self->finished_total += result;
  }
  return beaten;
}

guint
rubix_statistics_count (const RubixStatistics *self)
{
  return self->rows->len;
}

guint
rubix_statistics_count_finished (const RubixStatistics *self)
{
  return self->n_finished;
}

RubixResult
rubix_statistics_get_mean (const RubixStatistics *self)
{
  if (self->n_finished == 0)
    return self->rows->len == 0 ? RUBIX_RESULT_NONE : RUBIX_RESULT_DNF;
  return divide (self->finished_total, self->n_finished);
}

RubixResult
rubix_statistics_get_at (const RubixStatistics *self, RubixAverage average, guint index)
{
  return index < self->rows->len ? g_array_index (self->rows, Row, index).ending[average]
                                 : RUBIX_RESULT_NONE;
}

RubixResult
rubix_statistics_get_current (const RubixStatistics *self, RubixAverage average)
{
  return rubix_statistics_get_at (self, average, self->rows->len - 1);
}

RubixResult
rubix_statistics_get_best (const RubixStatistics *self, RubixAverage average, guint *last)
{
  if (last != NULL)
    *last = self->best[average].last;
  return rubix_statistics_get_at (self, average, self->best[average].last);
}

static RubixResult
suppose_next (const RubixStatistics *self, RubixAverage average, RubixResult result)
{
  Window window = self->windows[average];

  window_push (&window, result, get_oldest (self, &window));
  return window.n_dropped > 0 && window.n_results == window.size
             ? window_divide (&window, window_sum (&window))
             : RUBIX_RESULT_NONE;
}

RubixOutlook
rubix_statistics_get_outlook (const RubixStatistics *self, RubixAverage average)
{
  return (RubixOutlook){ suppose_next (self, average, 0),
                         suppose_next (self, average, RUBIX_RESULT_DNF) };
}
