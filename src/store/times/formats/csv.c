#include "store/times/formats/csv.h"

#include "base/text.h"
#include "store/times/formats/values.h"

typedef enum {
  SESSION,
  EVENT,
  RESULT,
  TIME,
  PENALTY,
  DATE,
  SCRAMBLE,
  COMMENT,
  SPLITS,
  MOVES,
  CASE,
  HAD_HELP,
  SESSION_NUMBER,
  SESSION_CASES,
  N_COLUMNS,
} Column;

static const char *const column_names[N_COLUMNS] = {
  "session", "event",  "result", "time", "penalty",  "date",           "scramble",
  "comment", "splits", "moves",  "case", "had_help", "session_number", "session_cases",
};

/* Whether a spreadsheet might calculate @text, which an apostrophe in front prevents. Text that
 * already has one there gets another, so that reading it back is never in doubt. */
static gboolean
needs_apostrophe (const char *text)
{
  const char *p = text + strspn (text, "'");

  if (*p == '\t' || *p == '\r' || *p == '\n')
    return TRUE;
  while (*p != '\0' && rubix_text_is_blank (g_utf8_get_char (p)))
    p = g_utf8_next_char (p);
  return *p != '\0' && g_utf8_strchr ("=+-@＝＋－＠", -1, g_utf8_get_char (p)) != NULL;
}

/* Writing. */

/* Semicolons and tabs are quoted too, since some spreadsheets split at them. */
static void
write_text (GString *out, const char *text)
{
  const gboolean is_quoted = text != NULL && strpbrk (text, ",;\t\"\r\n") != NULL;

  if (is_quoted)
    g_string_append_c (out, '"');
  if (text != NULL && needs_apostrophe (text))
    g_string_append_c (out, '\'');
  for (const char *p = text; p != NULL && *p != '\0'; p++) {
    if (*p == '"')
      g_string_append_c (out, '"');
    g_string_append_c (out, *p);
  }
  if (is_quoted)
    g_string_append_c (out, '"');
}

static void
write_seconds (GString *out, guint32 time)
{
  g_string_append_printf (out, "%u.%03u", time / 1000, time % 1000);
}

static void
write_date (GString *out, gint64 date)
{
  g_autoptr (GDateTime) time = date > 0 ? g_date_time_new_from_unix_utc (date / 1000) : NULL;
  int year, month, day;

  if (time == NULL)
    return;
  g_date_time_get_ymd (time, &year, &month, &day);
  g_string_append_printf (out, "%04d-%02d-%02dT%02d:%02d:%02d.%03dZ", year, month, day,
                          g_date_time_get_hour (time), g_date_time_get_minute (time),
                          g_date_time_get_second (time), (int) (date % 1000));
}

/* From the result to had_help, each after a comma. A penalty has no plus, which starts a formula.
 */
static void
write_solve (GString *out, const RubixTimedSolve *solve)
{
  g_autofree char *result = rubix_result_to_text (rubix_timing_get_result (solve->timing));

  g_string_append_printf (out, ",%s,", result);
  write_seconds (out, solve->timing.time);
  if (solve->timing.penalty == RUBIX_PENALTY_DNF)
    g_string_append (out, ",DNF,");
  else
    g_string_append_printf (out, ",%d,", solve->timing.penalty / 1000);
  write_date (out, solve->start);
  write_text (g_string_append_c (out, ','), solve->scramble);
  write_text (g_string_append_c (out, ','), solve->comment);
  g_string_append_c (out, ',');
  for (guint i = 0; solve->splits != NULL && i < solve->splits->len; i++)
    write_seconds (g_string_append (out, i > 0 ? " " : ""),
                   g_array_index (solve->splits, guint32, i));
  write_text (g_string_append_c (out, ','), solve->moves);
  write_text (g_string_append_c (out, ','), solve->case_name);
  g_string_append (out, solve->had_help ? ",yes" : ",");
}

void
rubix_csv_write (GString *text, const GPtrArray *logs)
{
  guint number = 0;

  for (Column i = SESSION; i < N_COLUMNS; i++)
    g_string_append_printf (text, "%s%s", column_names[i], i + 1 < N_COLUMNS ? "," : "\r\n");
  for (guint i = 0; i < logs->len; i++) {
    const RubixSessionLog *log = logs->pdata[i];

    number += log->solves->len > 0;
    for (guint j = 0; j < log->solves->len; j++) {
      write_text (text, log->session->name);
      write_text (g_string_append_c (text, ','), log->session->event);
      write_solve (text, log->solves->pdata[j]);
      g_string_append_printf (text, ",%u,", number);
      write_text (text, log->session->cases);
      g_string_append (text, "\r\n");
    }
  }
}

/* Reading. */

static const char *
get_text (const RubixTable *table, int column)
{
  const char *text = rubix_table_get (table, column);

  return text + (*text == '\'' && needs_apostrophe (text));
}

static char *
dup_filled_text (const RubixTable *table, int column)
{
  const char *text = get_text (table, column);

  return *text != '\0' ? g_strdup (text) : NULL;
}

static gint32
read_penalty (RubixTable *table, int column)
{
  const char *text = rubix_table_get (table, column);
  guint32 penalty = 0;

  if (rubix_text_is_name (text, "dnf"))
    return RUBIX_PENALTY_DNF;
  if (*text == '\0' || (rubix_duration_parse (text + (*text == '+'), &penalty) &&
                        penalty % RUBIX_PENALTY_PLUS_TWO == 0 && penalty <= RUBIX_MAX_PENALTY))
    return (gint32) penalty;
  rubix_importer_refuse_value (table->importer, table->row, RUBIX_NOT_A_PENALTY, text);
  return 0;
}

static void
read_splits (RubixTable *table, int column, RubixTimedSolve *solve)
{
  const char *p = rubix_table_get (table, column);

  for (p += strspn (p, " "); *p != '\0' && table->importer->error == NULL; p += strspn (p, " ")) {
    g_autofree char *word = g_strndup (p, strcspn (p, " "));
    guint32 time;

    if (rubix_duration_parse (word, &time))
      rubix_timed_solve_add_split (solve, time);
    else
      rubix_importer_refuse_value (table->importer, table->row, RUBIX_NOT_A_TIME, word);
    p += strlen (word);
  }
}

/* The number keeps sessions of the same name apart. */
static RubixSessionLog *
find_log (RubixTable *table, const int *columns)
{
  const char *name = get_text (table, columns[SESSION]), *event = get_text (table, columns[EVENT]);
  g_autofree char *key =
      g_strjoin ("\xff", name, event, rubix_table_get (table, columns[SESSION_NUMBER]), NULL);
  RubixSessionLog *log = rubix_importer_get_log (table->importer, table->row, key);

  if (log != NULL && log->solves->len == 0) {
    rubix_importer_label (table->importer, log, name, event);
    rubix_session_log_set_cases (log, get_text (table, columns[SESSION_CASES]));
  }
  return log;
}

static void
read_solve (RubixTable *table, const int *columns)
{
  const guint32 time = rubix_table_get_time (table, columns[TIME]);
  const RubixTiming timing = { time, read_penalty (table, columns[PENALTY]) };
  RubixTimedSolve *solve = rubix_timed_solve_new (
      timing, rubix_table_get_date (table, columns[DATE], table->importer->zone),
      get_text (table, columns[SCRAMBLE]), get_text (table, columns[COMMENT]));

  /* Such as a row of totals that was added in a spreadsheet. */
  if (*rubix_table_get (table, columns[EVENT]) == '\0')
    rubix_importer_refuse (table->importer, table->row, _ ("this row has no event"));
  read_splits (table, columns[SPLITS], solve);
  solve->moves = dup_filled_text (table, columns[MOVES]);
  solve->case_name = dup_filled_text (table, columns[CASE]);
  solve->had_help = rubix_text_is_name (rubix_table_get (table, columns[HAD_HELP]), "yes");
  rubix_importer_add (table->importer, table->row, find_log (table, columns), solve);
}

gboolean
rubix_csv_read (RubixTable *table)
{
  const guint width = rubix_table_count_columns (table);
  int columns[N_COLUMNS];

  for (Column i = SESSION; i < N_COLUMNS; i++)
    columns[i] = rubix_table_find_column (table, column_names[i]);
  if (columns[SESSION] < 0 || columns[EVENT] < 0 || columns[TIME] < 0 || columns[PENALTY] < 0)
    return FALSE;
  table->importer->source = "rubix";
  while (rubix_table_next_row (table) && rubix_table_check_width (table, width, width))
    read_solve (table, columns);
  return TRUE;
}
