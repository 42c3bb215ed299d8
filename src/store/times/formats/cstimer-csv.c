#include "store/times/formats/cstimer-csv.h"

#include "base/text.h"
#include "store/times/formats/values.h"

/* What each time that is cut off at hundredths may lack. */
#define TOLERANCE 10

#define MAX_PHASES 100

typedef struct {
  int time, comment, scramble, date;
  int phases[MAX_PHASES + 1]; /* they end with -1 */
  guint n_needed, n_named;
} Columns;

/* Whether @line ends as a row does: with a date, and then nothing but the phases. */
static gboolean
has_end_of_row (const char *line)
{
  const char *p = line + strcspn (line, "\n");
  const char *field = p;

  for (; p > line && strchr ("0123456789.:;", p[-1]) != NULL; p--)
    if (p[-1] == ';')
      field = p - 1;
  return *field == ';' && ((p - line >= 4 && rubix_text_starts_with (p - 4, ";N/A")) ||
                           (p - line >= 12 && p[-1] == ' ' && p[-4] == '-' && p[-12] == ';'));
}

/* csTimer quotes only what has a semicolon or a line end, so a comment may start with a mark that
 * is its own. That must not be paired with a mark in some later row. */
static const char *
read_field (RubixTable *table, GString *field)
{
  const char *start = table->at, *end = rubix_table_skip_quoted (table, start);
  const gsize length = end != NULL ? (gsize) (end - start) : 0;

  if (strcspn (start, ";\n") >= length ||
      (memchr (start, '\n', length) != NULL && has_end_of_row (start)))
    return rubix_table_read_bare (table, field);
  return rubix_table_read_standard (table, field);
}

/* Whether a field has quotation marks that no spreadsheet would have written, which would quote
 * either all text, header included, or just what needs it. */
static gboolean
has_own_quoting (const RubixTable *table)
{
  if (table->separator != ';' || table->is_spaced ||
      table->header[strcspn (table->header, "\"\n")] == '"')
    return FALSE;
  for (const char *p = strchr (table->at, '"'); p != NULL; p = strchr (p, '"')) {
    const char *end = p[-1] == ';' ? rubix_table_skip_quoted (table, p) : NULL;

    if (end == NULL || p + 1 + strcspn (p + 1, ";\n\"") >= end - 1 ||
        (memchr (p, '\n', (gsize) (end - p)) != NULL && has_end_of_row (p)))
      return TRUE;
    p = end;
  }
  return FALSE;
}

/* "12.34", "DNF(9.87)" or "12.99+". The last has the penalty in it. */
static RubixTiming
read_result (RubixTable *table, const char *text)
{
  g_autofree char *copy = g_strstrip (g_strdup (text));
  const gsize length = strlen (copy);
  RubixTiming timing = { 0 };
  const char *number = copy;

  if (g_ascii_strcasecmp (copy, "DNF") == 0)
    return (RubixTiming){ 0, RUBIX_PENALTY_DNF };
  if (g_ascii_strncasecmp (copy, "DNF(", 4) == 0 && copy[length - 1] == ')') {
    timing.penalty = RUBIX_PENALTY_DNF;
    number += 4;
  } else if (length > 0 && copy[length - 1] == '+') {
    timing.penalty = RUBIX_PENALTY_PLUS_TWO;
  }
  if (timing.penalty != 0)
    copy[length - 1] = '\0';
  if (rubix_duration_parse (number, &timing.time) && (gint32) timing.time >= timing.penalty)
    timing.time -= (guint32) MAX (timing.penalty, 0);
  else
    rubix_importer_refuse_value (table->importer, table->row, RUBIX_NOT_A_TIME, text);
  return timing;
}

/* The phases leave out the penalty, so they also tell a +4 from a +2. Returns whether they add up
 * to the time. */
static gboolean
read_phases (RubixTable *table, const Columns *columns, RubixTimedSolve *solve)
{
  RubixTiming *timing = &solve->timing;
  const int *phase = columns->phases;
  gint64 sum = 0, slack = TOLERANCE;

  for (; *rubix_table_get (table, *phase) != '\0'; phase++) {
    if (phase > columns->phases)
      rubix_timed_solve_add_split (solve, (guint32) MIN (sum, (gint64) RUBIX_MAX_TIME));
    sum += rubix_table_get_time (table, *phase);
    slack += TOLERANCE;
  }
  /* More text would be another row, whose line end was lost. */
  rubix_table_check_width (
      table, 0, MAX (phase > columns->phases ? (guint) phase[-1] + 1 : 0, columns->n_named));
  for (gint32 more = RUBIX_PENALTY_PLUS_TWO;
       sum > 0 && timing->penalty > 0 && timing->penalty + more <= RUBIX_MAX_PENALTY;
       more += RUBIX_PENALTY_PLUS_TWO)
    if (timing->time >= sum + more && timing->time <= sum + more + slack) {
      *timing = (RubixTiming){ timing->time - (guint32) more, timing->penalty + more };
      break;
    }
  return sum + slack >= timing->time;
}

static void
read_solve (RubixTable *table, const Columns *columns, RubixSessionLog *log)
{
  const RubixTiming timing = read_result (table, rubix_table_get (table, columns->time));
  const gint64 start = g_str_equal (rubix_table_get (table, columns->date), "N/A")
                           ? RUBIX_NO_DATE
                           : rubix_table_get_date (table, columns->date, table->importer->zone);
  RubixTimedSolve *solve =
      rubix_timed_solve_new (timing, start, rubix_table_get (table, columns->scramble),
                             rubix_table_get (table, columns->comment));

  /* Only empty phases may be missing from the end. */
  if (!read_phases (table, columns, solve))
    rubix_table_check_width (table, columns->n_named, G_MAXUINT);
  rubix_importer_add (table->importer, table->row, log, solve);
}

/* csTimer's header counts only the phases of the solves on its screen, so a row may have more. */
static void
find_phases (const RubixTable *table, Columns *columns)
{
  int unnamed = (int) columns->n_named;

  for (guint i = 0; i < MAX_PHASES; i++) {
    g_autofree char *name = g_strdup_printf ("p.%u", i + 1);
    const int column = rubix_table_find_column (table, name);

    columns->phases[i] = column >= 0 || i == 0 ? column : unnamed++;
  }
  columns->phases[MAX_PHASES] = -1;
}

gboolean
rubix_cstimer_csv_read (RubixTable *table)
{
  Columns columns = {
    .time = rubix_table_find_column (table, "time"),
    .comment = rubix_table_find_column (table, "comment"),
    .scramble = rubix_table_find_column (table, "scramble"),
    .date = rubix_table_find_column (table, "date"),
    .n_named = rubix_table_count_columns (table),
  };
  RubixSessionLog *log;

  if (!rubix_table_has_columns (table, (const char *const[]){ "no.", "time", "scramble", NULL }))
    return FALSE;
  find_phases (table, &columns);
  columns.n_needed =
      (guint) MAX (MAX (columns.time, columns.scramble), MAX (columns.date, columns.phases[0])) + 1;
  if (has_own_quoting (table))
    table->read_field = read_field;
  table->importer->source = "cstimer-csv";
  log = rubix_importer_get_log (table->importer, table->header, "");
  while (rubix_table_next_row (table) &&
         rubix_table_check_width (table, columns.n_needed, G_MAXUINT))
    read_solve (table, &columns, log);
  return TRUE;
}
