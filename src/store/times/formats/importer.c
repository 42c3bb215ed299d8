#include "store/times/formats/importer.h"

#include "base/error.h"
#include "base/text.h"
#include "solve/lessons/library/library.h"
#include "solve/scramble/events.h"
#include "store/times/formats/import-limits.h"
#include "store/times/formats/puzzle-types.h"
#include "store/times/session-event.h"

/* A size or a description is checked by building its puzzle, so a file gets only so many tries. */
#define MAX_BUILT_PUZZLES 100
#define MAX_DESCRIPTION_LENGTH 1000

#define MAX_CASES 1000

void
rubix_importer_init (RubixImporter *self, const char *text, const char *name, const char *event)
{
  *self = (RubixImporter){
    .text = text,
    .name = name,
    .event = event,
    .logs = g_ptr_array_new_with_free_func ((GDestroyNotify) rubix_session_log_free),
    .logs_by_key = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
    .events = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free),
    .unknown = g_ptr_array_new_with_free_func (g_free),
    .zone = g_time_zone_new_local (),
  };
}

void
rubix_importer_clear (RubixImporter *self)
{
  g_clear_pointer (&self->logs, g_ptr_array_unref);
  g_clear_pointer (&self->logs_by_key, g_hash_table_unref);
  g_clear_pointer (&self->events, g_hash_table_unref);
  g_clear_pointer (&self->unknown, g_ptr_array_unref);
  g_clear_pointer (&self->zone, g_time_zone_unref);
  g_clear_error (&self->error);
}

static char *
describe_place (const RubixImporter *self, const char *at)
{
  guint line = 1;

  for (const char *p = self->text; p < at; p++)
    line += *p == '\n';
  if (self->session != 0 && self->solve != 0)
    return g_strdup_printf (_ ("line %u, session %u, solve %u"), line, self->session, self->solve);
  if (self->session != 0)
    return g_strdup_printf (_ ("line %u, session %u"), line, self->session);
  if (self->solve != 0)
    return g_strdup_printf (_ ("line %u, solve %u"), line, self->solve);
  return g_strdup_printf (_ ("line %u"), line);
}

gboolean
rubix_importer_refuse (RubixImporter *self, const char *at, const char *format, ...)
{
  g_autofree char *place = NULL;
  g_autofree char *cause = NULL;
  va_list arguments;

  if (self->error != NULL)
    return FALSE;
  va_start (arguments, format);
  cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  place = describe_place (self, at);
  return rubix_refuse (&self->error, RUBIX_ERROR_INPUT, "%s: %s", place, cause);
}

gboolean
rubix_importer_refuse_value (RubixImporter *self, const char *at, const char *complaint,
                             const char *value)
{
  g_autofree char *quoted = rubix_text_excerpt (value, -1);
  g_autofree char *cause = rubix_text_fill (_ (complaint), "%s", quoted);

  return rubix_importer_refuse (self, at, "%s", cause);
}

gboolean
rubix_importer_refuse_limit (RubixImporter *self, const char *at, const char *cause)
{
  g_autofree char *place = describe_place (self, at);

  return self->error == NULL &&
         rubix_refuse (&self->error, RUBIX_ERROR_LIMIT, "%s: %s", place, cause);
}

RubixSessionLog *
rubix_importer_get_log (RubixImporter *self, const char *at, const char *key)
{
  RubixSessionLog *log = g_hash_table_lookup (self->logs_by_key, key);

  if (log != NULL || self->error != NULL)
    return log;
  if (self->logs->len == RUBIX_MAX_IMPORTED_SESSIONS) {
    rubix_importer_refuse_limit (self, at,
                                 _ ("the file has more than the limit of 10,000 sessions"));
    return NULL;
  }
  log = rubix_session_log_new (rubix_session_new (self->name, self->event), self->source);
  log->is_unnamed = TRUE;
  g_ptr_array_add (self->logs, log);
  g_hash_table_insert (self->logs_by_key, g_strdup (key), log);
  return log;
}

void
rubix_importer_add (RubixImporter *self, const char *at, RubixSessionLog *log,
                    RubixTimedSolve *solve)
{
  if (self->error == NULL && ++self->n_solves > RUBIX_MAX_IMPORTED_SOLVES)
    rubix_importer_refuse_limit (self, at,
                                 _ ("the file has more than the limit of 1,000,000 solves"));
  if (self->error == NULL)
    g_ptr_array_add (log->solves, solve);
  else
    rubix_timed_solve_free (solve);
}

static char *
read_event (RubixImporter *self, const char *type)
{
  const RubixPuzzleType *known = rubix_puzzle_type_find (type);

  if (known != NULL)
    return g_strdup (known->event);
  if (rubix_event_find (type, NULL) == NULL &&
      (strlen (type) > MAX_DESCRIPTION_LENGTH || ++self->n_built > MAX_BUILT_PUZZLES))
    return NULL;
  return rubix_session_event_read (type, NULL);
}

const char *
rubix_importer_find_event (RubixImporter *self, const char *type)
{
  gpointer event;

  if (type == NULL || *type == '\0')
    return self->event;
  if (g_hash_table_lookup_extended (self->events, type, NULL, &event))
    return event;
  event = read_event (self, type);
  g_hash_table_insert (self->events, g_strdup (type), event);
  if (event == NULL)
    g_ptr_array_add (self->unknown, g_strdup (type));
  return event;
}

void
rubix_importer_label (RubixImporter *self, RubixSessionLog *log, const char *name, const char *type)
{
  const char *event = rubix_importer_find_event (self, type);
  RubixSession *session = log->session;
  const gboolean has_name = name != NULL && *name != '\0';
  const char *stem = has_name ? name : self->name;

  log->is_unnamed = !has_name;
  g_free (session->name);
  session->name = event == NULL || g_strcmp0 (type, "222oh") == 0
                      ? g_strdup_printf ("%s (%s)", stem, type)
                      : g_strdup (stem);
  g_free (session->event);
  session->event = g_strdup (event != NULL ? event : self->event);
}

static gboolean
is_in_library (const char *name, const char *puzzle)
{
  for (const RubixCaseSet *set = rubix_case_sets_list (); set->name != NULL; set++) {
    const guint count = g_str_equal (set->puzzle, puzzle) ? rubix_case_set_count (set) : 0;

    for (guint i = 0; i < count; i++)
      if (g_str_equal (name, set->name) ||
          g_str_equal (name, rubix_case_set_get_case (set, i)->name))
        return TRUE;
  }
  return FALSE;
}

void
rubix_session_log_set_cases (RubixSessionLog *log, const char *cases)
{
  const char *puzzle = rubix_session_event_get_puzzle (log->session->event);
  g_auto (GStrv) names = g_strsplit (cases != NULL ? cases : "", " ", MAX_CASES);
  GString *kept = g_string_new (NULL);

  for (char **name = names; *name != NULL; name++)
    if (is_in_library (*name, puzzle))
      g_string_append_printf (kept, "%s%s", kept->len > 0 ? " " : "", *name);
  g_free (log->session->cases);
  log->session->cases = g_string_free (kept, kept->len == 0);
}

static int
compare_dates (gconstpointer a, gconstpointer b, gpointer by_end)
{
  const RubixTimedSolve *first = *(RubixTimedSolve *const *) a;
  const RubixTimedSolve *second = *(RubixTimedSolve *const *) b;
  gint64 lead = first->start - second->start;

  if (GPOINTER_TO_INT (by_end) && first->start != RUBIX_NO_DATE && second->start != RUBIX_NO_DATE)
    lead += (gint64) first->timing.time - second->timing.time;
  return (lead > 0) - (lead < 0);
}

void
rubix_session_log_sort_by_start (RubixSessionLog *log)
{
  g_ptr_array_sort_with_data (log->solves, compare_dates, GINT_TO_POINTER (FALSE));
}

void
rubix_session_log_sort_by_end (RubixSessionLog *log)
{
  g_ptr_array_sort_with_data (log->solves, compare_dates, GINT_TO_POINTER (TRUE));
}

void
rubix_timed_solve_add_split (RubixTimedSolve *solve, guint32 time)
{
  if (solve->splits == NULL)
    solve->splits = g_array_new (FALSE, FALSE, sizeof time);
  g_array_append_val (solve->splits, time);
}

gint64
rubix_date_get_start (gint64 end, guint32 time)
{
  return end > time ? end - time : RUBIX_NO_DATE;
}
