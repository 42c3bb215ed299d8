#include "game/timing/average-text.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"
#include "store/times/session-event.h"

/* How many of the @size solves from @first come before the one at @index, from best to worst. */
static guint
find_rank (const RubixStatistics *statistics, guint first, guint size, guint index)
{
  const RubixResult own = rubix_statistics_get_at (statistics, RUBIX_AVERAGE_SINGLE, index);
  guint rank = 0;

  for (guint i = first; i < first + size; i++) {
    const RubixResult other = rubix_statistics_get_at (statistics, RUBIX_AVERAGE_SINGLE, i);

    rank += other < own || (other == own && i < index);
  }
  return rank;
}

static char *
make_one_line (const char *text)
{
  g_autofree char *joined = g_strstrip (g_strdelimit (g_strdup (text), "\r\n\t", ' '));

  return rubix_text_sanitize (joined);
}

static void
append_solve (GString *text, const RubixTimedSolve *solve, guint number, gboolean is_dropped)
{
  g_autofree char *time = rubix_timing_to_text (solve->timing);
  g_autofree char *comment = make_one_line (solve->comment);
  g_autofree char *scramble = make_one_line (solve->scramble);

  g_string_append_printf (text, is_dropped ? "%u. (%s)" : "%u. %s", number, time);
  if (*comment != '\0')
    g_string_append_printf (text, " [%s]", comment);
  if (*scramble != '\0')
    g_string_append_printf (text, "   %s", scramble);
  g_string_append_c (text, '\n');
}

char *
rubix_average_to_text (RubixTimes *times, RubixAverage average, guint last, GError **error)
{
  const RubixStatistics *statistics = rubix_times_get_statistics (times);
  const guint size = rubix_average_get_size (average), first = last + 1 - size;
  const guint n_dropped = rubix_average_count_dropped (average);
  g_autofree char *event = rubix_session_event_dup_title (rubix_times_get_session (times)->event);
  g_autofree char *result = NULL;
  g_autoptr (GString) text = g_string_new (NULL);

  if (last + 1 < size || last >= rubix_statistics_count (statistics)) {
    rubix_refuse (error, RUBIX_ERROR_INPUT, _ ("There are too few solves for the %s"),
                  rubix_average_get_name (average));
    return NULL;
  }
  result = rubix_result_to_text (rubix_statistics_get_at (statistics, average, last));
  g_string_printf (text, "%s, %s: %s\n\n", event, rubix_average_get_name (average), result);
  for (guint i = first; i <= last; i++) {
    g_autoptr (RubixTimedSolve) solve = rubix_times_dup_solve (times, i);
    const guint rank = find_rank (statistics, first, size, i);

    if (solve == NULL) {
      rubix_refuse (error, RUBIX_ERROR_INPUT, _ ("Solve %u cannot be read"), i + 1);
      return NULL;
    }
    append_solve (text, solve, i + 1 - first, rank < n_dropped || rank >= size - n_dropped);
  }
  return g_string_free (g_steal_pointer (&text), FALSE);
}
