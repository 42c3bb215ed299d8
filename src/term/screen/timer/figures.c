#include "term/screen/timer/figures.h"

#include <glib/gi18n.h>

#define OUTLOOK_ROWS 2

char *
rubix_figures_count_solves (guint count)
{
  return g_strdup_printf (ngettext ("%u solve", "%u solves", count), count);
}

char *
rubix_figures_sum_up (RubixTimes *times)
{
  const RubixStatistics *statistics = rubix_times_get_statistics (times);
  g_autofree char *count = rubix_figures_count_solves (rubix_statistics_count (statistics));
  g_autofree char *mean = rubix_result_to_text (rubix_statistics_get_mean (statistics));

  if (rubix_statistics_count (statistics) == 0)
    return g_strdup (_ ("No solves yet"));
  /* Translators: as in "40 solves · mean 12.34". */
  return g_strdup_printf (_ ("%s · mean %s"), count, mean);
}

char *
rubix_figures_write_date (gint64 date)
{
  g_autoptr (GDateTime) local =
      date != RUBIX_NO_DATE ? g_date_time_new_from_unix_local (date / 1000) : NULL;

  return local != NULL ? g_date_time_format (local, "%F %R") : NULL;
}

static void
add_pair (RubixColumns *columns, const char *label, RubixResult left, RubixResult right)
{
  g_autofree char *first = rubix_result_to_text (left);
  g_autofree char *second = rubix_result_to_text (right);

  rubix_columns_add_row (columns, left == RUBIX_RESULT_NONE ? RUBIX_STYLE_DIM : RUBIX_STYLE_PLAIN,
                         (const char *[]){ label, first, second, NULL });
}

RubixColumns *
rubix_figures_list_averages (RubixTimes *times, int n_rows)
{
  const RubixStatistics *statistics = rubix_times_get_statistics (times);
  const RubixOutlook outlook = rubix_statistics_get_outlook (statistics, RUBIX_AVERAGE_AO5);
  const gboolean has_outlook = n_rows > 1 + RUBIX_AVERAGE_AO12 + OUTLOOK_ROWS;
  const int room = n_rows - 1 - (has_outlook ? OUTLOOK_ROWS : 0);
  RubixColumns *columns = rubix_columns_new ();

  rubix_columns_add_row (
      columns, RUBIX_STYLE_DIM,
      (const char *[]){ "", C_ ("average", "now"), C_ ("average", "best"), NULL });
  for (RubixAverage average = 0; (int) average < MIN (room, RUBIX_N_AVERAGES); average++)
    add_pair (columns, rubix_average_get_name (average),
              rubix_statistics_get_current (statistics, average),
              rubix_statistics_get_best (statistics, average, NULL));
  if (!has_outlook)
    return columns;
  if (room > RUBIX_N_AVERAGES)
    rubix_columns_add_row (columns, RUBIX_STYLE_PLAIN, (const char *[]){ "", NULL });
  rubix_columns_add_row (
      columns, RUBIX_STYLE_DIM,
      (const char *[]){ _ ("possible"), C_ ("average", "best"), C_ ("average", "worst"), NULL });
  add_pair (columns, _ ("next ao5"), outlook.best, outlook.worst);
  return columns;
}

/* A column is kept for the mark of a penalty, so that the digits line up. */
static char *
write_time (RubixTiming timing)
{
  g_autofree char *result = rubix_result_to_text (rubix_timing_get_result (timing));

  return g_strconcat (result, timing.penalty > 0 ? "+" : " ", NULL);
}

static void
add_solve (RubixColumns *columns, RubixTimes *times, guint index, int n_digits, guint n_averages)
{
  const RubixStatistics *statistics = rubix_times_get_statistics (times);
  const RubixSelection selection = rubix_times_get_selection (times);
  g_autofree char *number = g_strdup_printf ("%*u", n_digits, index + 1);
  g_autofree char *time = write_time (rubix_times_get_timing (times, index));
  g_autofree char *ao5 =
      rubix_result_to_text (rubix_statistics_get_at (statistics, RUBIX_AVERAGE_AO5, index));
  g_autofree char *ao12 =
      rubix_result_to_text (rubix_statistics_get_at (statistics, RUBIX_AVERAGE_AO12, index));
  const char *texts[] = { number, time, ao5, ao12, NULL };

  texts[2 + n_averages] = NULL;
  rubix_columns_add_row (
      columns, index - selection.first < selection.count ? RUBIX_STYLE_REVERSE : RUBIX_STYLE_PLAIN,
      texts);
}

RubixColumns *
rubix_figures_list_solves (RubixTimes *times, int n_rows, guint n_averages, guint *newest)
{
  const guint count = rubix_statistics_count (rubix_times_get_statistics (times));
  const guint per_page = (guint) MAX (n_rows - 1, 1);
  const int n_digits = g_snprintf (NULL, 0, "%u", MAX (count, 10));
  g_autofree char *number = g_strdup_printf ("%*s", n_digits, "#");
  g_autofree char *time = g_strdup_printf ("%5s ", C_ ("column", "time"));
  const char *heading[] = { number, time, "  ao5", " ao12", NULL };
  RubixColumns *columns = rubix_columns_new ();

  heading[2 + n_averages] = NULL;
  rubix_columns_add_row (columns, RUBIX_STYLE_DIM, heading);
  *newest = 0;
  if (count == 0)
    return columns;
  *newest = count - 1 - (count - 1 - rubix_times_get_selected (times)) / per_page * per_page;
  for (guint row = 0; row < MIN (per_page, *newest + 1); row++)
    add_solve (columns, times, *newest - row, n_digits, n_averages);
  return columns;
}
