#include "game/modes/timer/news.h"

#include <glib/gi18n.h>

#include "base/text.h"

static char *
describe_bests (const RubixStatistics *statistics, guint bests)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autofree char *list = NULL;

  for (RubixAverage average = 0; average < RUBIX_N_AVERAGES; average++) {
    g_autofree char *result =
        rubix_result_to_text (rubix_statistics_get_current (statistics, average));

    if ((bests >> average & 1) != 0)
      g_ptr_array_add (items, g_strjoin (" ", rubix_average_get_name (average), result, NULL));
  }
  list = rubix_text_list ((const char *const *) items->pdata);
  /* Translators: %s is as in "single 9.87 and ao5 11.20". */
  return g_strdup_printf (_ ("New best: %s"), list);
}

void
rubix_timer_news_tell (RubixTimerNews *self, const RubixStatistics *statistics, guint bests,
                       const RubixCase *row)
{
  g_autofree char *record = bests != 0 ? describe_bests (statistics, bests) : NULL;
  /* Translators: %s is a case, such as "T perm". */
  g_autofree char *name = row != NULL ? g_strdup_printf (_ ("That was %s"), _ (row->title)) : NULL;

  rubix_timer_news_clear (self);
  *self =
      (RubixTimerNews){ name != NULL ? g_strjoin (" · ", name, record, NULL) : g_strdup (record),
                        bests != 0, rubix_statistics_count (statistics),
                        rubix_statistics_get_current (statistics, RUBIX_AVERAGE_SINGLE) };
}

void
rubix_timer_news_check (RubixTimerNews *self, const RubixStatistics *statistics)
{
  if (rubix_statistics_count (statistics) != self->n_solves ||
      rubix_statistics_get_current (statistics, RUBIX_AVERAGE_SINGLE) != self->result)
    rubix_timer_news_clear (self);
}

void
rubix_timer_news_clear (RubixTimerNews *self)
{
  g_free (self->text);
  *self = (RubixTimerNews){ 0 };
}
