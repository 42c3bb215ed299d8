#include "game/timing/case-record.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "store/times/session-event.h"

#define N_RECENT 5
#define DAY_MS (G_TIME_SPAN_DAY / G_TIME_SPAN_MILLISECOND)

/* Each of these multiplies a weight: a case that was never solved, the slowest at most, one that
 * was missed every time of late, and one that has rested for the days of the last. */
#define NEW_FACTOR 4.0
#define SLOW_FACTOR 4.0
#define MISSED_FACTOR 6.0
#define RESTED_FACTOR 3.0
#define RESTED_DAYS 14.0

#define RECORD(records, index) (&g_array_index ((records), RubixCaseRecord, (index)))

/* Choosing cases. */

static gboolean
add_name (GPtrArray *names, const char *typed, const char **puzzle, GError **error)
{
  const RubixCase *row;
  const RubixCaseSet *set = rubix_library_find (typed, &row, error);
  const char *name;

  if (set == NULL)
    return FALSE;
  name = row != NULL ? row->name : set->name;
  if (*puzzle != NULL && !g_str_equal (*puzzle, set->puzzle))
    return rubix_refuse (error, RUBIX_ERROR_INPUT,
                         _ ("Train one puzzle at a time: “%s” is not a case of the %s"), name,
                         *puzzle);
  *puzzle = set->puzzle;
  if (!g_ptr_array_find_with_equal_func (names, name, g_str_equal, NULL))
    g_ptr_array_add (names, (gpointer) name);
  return TRUE;
}

/* How many of @words make up the first name, since "oll 27" and "T perm" have several. */
static guint
count_name_words (char *const *words)
{
  g_autoptr (GString) typed = g_string_new (*words);
  const RubixCase *row;
  guint n_words = 1;

  for (guint i = 1; i < 4 && words[i] != NULL; i++) {
    g_string_append_printf (typed, " %s", words[i]);
    if (rubix_library_find (typed->str, &row, NULL) != NULL)
      n_words = i + 1;
  }
  return n_words;
}

char *
rubix_cases_read (const char *text, const char **puzzle, GError **error)
{
  g_autofree char *spaced = g_strstrip (g_strdelimit (g_utf8_make_valid (text, -1), ",;", ' '));
  g_auto (GStrv) words = g_regex_split_simple ("\\s+", *spaced != '\0' ? spaced : ",", 0, 0);
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  *puzzle = NULL;
  for (char **word = words; *word != NULL;) {
    g_autoptr (GString) typed = g_string_new (NULL);

    for (guint n = count_name_words (word); n > 0; n--)
      g_string_append_printf (typed, n > 1 ? "%s " : "%s", *word++);
    if (!add_name (names, typed->str, puzzle, error))
      return NULL;
  }
  return g_strjoinv (" ", (char **) names->pdata);
}

/* Records. */

static void
tally (RubixCaseRecord *self, const GPtrArray *solves)
{
  gint64 sum = 0, n_finished = 0;

  self->n_solves = solves->len;
  for (guint age = 0; age < solves->len; age++) {
    const RubixTimedSolve *solve = solves->pdata[solves->len - 1 - age];
    const RubixResult result = rubix_timing_get_result (solve->timing);

    self->latest = MAX (self->latest, solve->start);
    if (result == RUBIX_RESULT_DNF || solve->had_help) {
      self->n_missed++;
      self->n_recent_misses += age < N_RECENT;
    }
    if (result == RUBIX_RESULT_DNF)
      continue;
    self->best = MIN (self->best, result);
    if (n_finished < N_RECENT) {
      sum += result;
      n_finished++;
    }
  }
  if (n_finished > 0)
    self->recent = (RubixResult) ((sum + n_finished / 2) / n_finished);
}

static void
add_record (GArray *records, RubixTimes *times, const RubixCaseSet *set, const RubixCase *row)
{
  RubixCaseRecord record = { set, row, .best = RUBIX_RESULT_NONE, .recent = RUBIX_RESULT_NONE };
  RubixDatabase *database = rubix_times_get_database (times, NULL);
  g_autoptr (GPtrArray) solves = NULL;

  for (guint i = 0; i < records->len; i++)
    if (RECORD (records, i)->row == row)
      return;
  solves = database != NULL ? rubix_database_list_case (database, row->name, NULL) : NULL;
  if (solves != NULL)
    tally (&record, solves);
  g_array_append_val (records, record);
}

/* A name that this version's library lacks is passed over. */
GArray *
rubix_case_records_list (RubixTimes *times)
{
  const RubixSession *session = rubix_times_get_session (times);
  GArray *records = g_array_new (FALSE, FALSE, sizeof (RubixCaseRecord));
  g_auto (GStrv) names = NULL;

  if (session == NULL || session->cases == NULL)
    return records;
  names = g_strsplit (session->cases, " ", -1);
  for (const RubixCaseSet *set = rubix_case_sets_list (); set->name != NULL; set++) {
    const gboolean is_whole = g_strv_contains ((const char *const *) names, set->name);

    if (!g_str_equal (set->puzzle, rubix_session_event_get_puzzle (session->event)))
      continue;
    for (guint i = 0; i < rubix_case_set_count (set); i++) {
      const RubixCase *row = rubix_case_set_get_case (set, i), *found;

      if (is_whole || (g_strv_contains ((const char *const *) names, row->name) &&
                       rubix_library_find (row->name, &found, NULL) == set))
        add_record (records, times, set, row);
    }
  }
  rubix_case_records_weigh (records, g_get_real_time () / G_TIME_SPAN_MILLISECOND);
  return records;
}

/* Weights. */

/* A case is slow or quick beside the others of its set. */
static double
weigh_speed (const GArray *records, const RubixCaseRecord *self)
{
  double sum = 0, count = 0, ratio;

  for (guint i = 0; i < records->len; i++)
    if (RECORD (records, i)->set == self->set && RECORD (records, i)->recent != RUBIX_RESULT_NONE) {
      sum += RECORD (records, i)->recent;
      count++;
    }
  if (self->recent == RUBIX_RESULT_NONE || sum <= 0)
    return 1;
  ratio = self->recent * count / sum;
  return CLAMP (ratio * ratio, 1 / SLOW_FACTOR, SLOW_FACTOR);
}

/* Days matter between sittings. Within one, it is how many other cases have come up since. */
static double
weigh_rest (const GArray *records, const RubixCaseRecord *self, gint64 now)
{
  const double days = (double) (now - self->latest) / DAY_MS;
  double n_later = 0;

  for (guint i = 0; i < records->len; i++)
    n_later += RECORD (records, i)->latest > self->latest;
  return (1 + (RESTED_FACTOR - 1) * CLAMP (days / RESTED_DAYS, 0, 1)) *
         (0.5 + n_later / records->len);
}

static double
weigh (const GArray *records, const RubixCaseRecord *self, gint64 now)
{
  if (self->n_solves == 0)
    return NEW_FACTOR;
  return weigh_speed (records, self) * weigh_rest (records, self, now) *
         (1 + (MISSED_FACTOR - 1) * self->n_recent_misses / MIN (self->n_solves, N_RECENT));
}

void
rubix_case_records_weigh (GArray *records, gint64 now)
{
  double sum = 0;

  for (guint i = 0; i < records->len; i++) {
    RECORD (records, i)->weight = weigh (records, RECORD (records, i), now);
    sum += RECORD (records, i)->weight;
  }
  for (guint i = 0; i < records->len; i++)
    RECORD (records, i)->weight /= sum;
}

/* Of two cases, never repeating one would tell which comes next. */
const RubixCaseRecord *
rubix_case_records_draw (const GArray *records, const RubixCase *previous, GRand *random)
{
  const RubixCaseRecord *chosen = NULL;
  double sum = 0;

  for (guint i = 0; i < records->len; i++) {
    const RubixCaseRecord *record = RECORD (records, i);

    if (record->row == previous && records->len > 2)
      continue;
    sum += record->weight;
    if (g_rand_double (random) * sum <= record->weight)
      chosen = record;
  }
  return chosen;
}
