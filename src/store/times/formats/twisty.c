#include "store/times/formats/twisty.h"

#include "base/text.h"
#include "store/times/formats/values.h"

#define N_BACKUP_COLUMNS 7

typedef struct {
  int puzzle, category, time, date, scramble, penalty, comment;
} Columns;

/* Whether @line opens with a quoted word and a semicolon. */
static gboolean
starts_row (const char *line)
{
  const gsize length = *line == '"' ? strcspn (line + 1, "\"\n") : 0;

  return length > 0 && rubix_text_starts_with (line + 1 + length, "\";");
}

/* Whether a row may end at @end: another follows it, or the beginning of one, or nothing. */
static gboolean
ends_row (const char *end)
{
  const char *next;

  end += strspn (end, "; \t");
  if (*end != '\n')
    return *end == '\0';
  next = end + strspn (end, "; \t\n");
  return *next == '\0' || starts_row (next) || (*next == '"' && next[strcspn (next, "\n")] == '\0');
}

/* Quotation marks and line ends in a field are not escaped. So only ";" ends a field, with its
 * marks, and only the next row ends the comment. */
static const char *
read_field (RubixTable *table, GString *field)
{
  const gboolean is_comment = table->n_fields == N_BACKUP_COLUMNS - 1;
  const char *start = table->at, *fault = start;

  if (*start != '"')
    return rubix_table_read_bare (table, field);
  for (const char *p = start + 1; (p = strpbrk (p, "\"\n")) != NULL; p++) {
    if (*p == '\n' && starts_row (p + 1))
      break;
    if (*p == '"' && ((!is_comment && rubix_text_starts_with (p, "\";\"")) || ends_row (p + 1))) {
      g_string_append_len (field, start + 1, p - start - 1);
      return p + 1 + strspn (p + 1, " \t");
    }
    if (is_comment && fault == start && *p == '"' && p[1] == '\n')
      fault = p + 1 + strspn (p + 1, "\n");
  }
  rubix_importer_refuse (table->importer, fault,
                         fault == start ? _ ("a quotation mark is not closed")
                                        : _ ("this line is not a row of Twisty Timer’s"));
  return NULL;
}

static gint64
read_whole_number (RubixTable *table, int column, gint64 most, const char *complaint)
{
  g_autofree char *text = g_strstrip (g_strdup (rubix_table_get (table, column)));
  gint64 number = 0;

  if (!g_ascii_string_to_signed (text, 10, 0, most, &number, NULL))
    rubix_importer_refuse_value (table->importer, table->row, complaint, text);
  return number;
}

/* The time has a +2 in it. */
static RubixTiming
read_timing (RubixTable *table, const Columns *columns)
{
  static const gint32 penalties[] = { 0, RUBIX_PENALTY_PLUS_TWO, RUBIX_PENALTY_DNF };
  const gint64 time =
      read_whole_number (table, columns->time, (gint64) RUBIX_MAX_TIME, RUBIX_NOT_A_TIME);
  const gint32 penalty =
      penalties[read_whole_number (table, columns->penalty, 2, RUBIX_NOT_A_PENALTY)];

  if (time < penalty)
    rubix_importer_refuse (table->importer, table->row, _ ("the time is less than its penalty"));
  return (RubixTiming){ (guint32) (time - MAX (penalty, 0)), penalty };
}

static void
read_backup_row (RubixTable *table, const Columns *columns)
{
  RubixImporter *importer = table->importer;
  const RubixTiming timing = read_timing (table, columns);
  const gint64 end = read_whole_number (table, columns->date, RUBIX_MAX_DATE, RUBIX_NOT_A_DATE);
  const char *category = rubix_table_get (table, columns->category);
  g_autofree char *puzzle = g_strstrip (g_strdup (rubix_table_get (table, columns->puzzle)));
  g_autofree char *key = g_strconcat (puzzle, "\xff", category, NULL);
  RubixSessionLog *log = rubix_importer_get_log (importer, table->row, key);

  if (log != NULL && log->solves->len == 0)
    rubix_importer_label (importer, log, category, puzzle);
  rubix_importer_add (importer, table->row, log,
                      rubix_timed_solve_new (timing, rubix_date_get_start (end, timing.time),
                                             rubix_table_get (table, columns->scramble),
                                             rubix_table_get (table, columns->comment)));
}

/* The header has commas and the rows have semicolons, unless a spreadsheet has saved them. */
static void
choose_quoting (RubixTable *table)
{
  const char *row = table->at + strspn (table->at, "; \t\n");
  const char separator = row[strcspn (row, ";,\t\n")];

  if (starts_row (row) && *table->header != '"')
    table->read_field = read_field;
  if (separator != '\n' && separator != '\0')
    table->separator = separator;
}

gboolean
rubix_twisty_read_backup (RubixTable *table)
{
  static const char *const names[] = { "puzzle",       "category", "time(millis)",
                                       "date(millis)", "penalty",  NULL };
  const Columns columns = {
    rubix_table_find_column (table, "puzzle"),
    rubix_table_find_column (table, "category"),
    rubix_table_find_column (table, "time(millis)"),
    rubix_table_find_column (table, "date(millis)"),
    rubix_table_find_column (table, "scramble"),
    rubix_table_find_column (table, "penalty"),
    rubix_table_find_column (table, "comment"),
  };
  const guint width = rubix_table_count_columns (table);

  if (!rubix_table_has_columns (table, names))
    return FALSE;
  choose_quoting (table);
  table->importer->source = "twisty";
  while (rubix_table_next_row (table) && rubix_table_check_width (table, width, width))
    read_backup_row (table, &columns);
  for (guint i = 0; i < table->importer->logs->len; i++)
    rubix_session_log_sort_by_end (table->importer->logs->pdata[i]);
  return TRUE;
}

/* The time, the scramble, the date and perhaps "DNF". A time of zero is written as two dashes. */
static void
read_session_row (RubixTable *table, RubixSessionLog *log)
{
  const char *time = rubix_table_get (table, 0), *mark = rubix_table_get (table, 3);
  const RubixTiming timing = {
    g_str_equal (time, "--") ? 0 : rubix_table_get_time (table, 0),
    *mark != '\0' ? RUBIX_PENALTY_DNF : 0,
  };
  const gint64 end = rubix_table_get_date (table, 2, table->importer->zone);

  if (*mark != '\0' && g_ascii_strcasecmp (mark, "DNF") != 0)
    rubix_importer_refuse_value (table->importer, table->row, RUBIX_NOT_A_PENALTY, mark);
  if (*table->at == '\0' && table->at[-1] == ';' && table->at[-2] == '"')
    rubix_importer_refuse (table->importer, table->row, _ ("the file is cut short"));
  rubix_importer_add (table->importer, table->row, log,
                      rubix_timed_solve_new (timing, rubix_date_get_start (end, timing.time),
                                             rubix_table_get (table, 1), NULL));
}

gboolean
rubix_twisty_read_session (RubixTable *table)
{
  RubixImporter *importer = table->importer;
  RubixSessionLog *log;
  gint64 date;

  if (!rubix_table_next_row (table) ||
      !rubix_date_parse (rubix_table_get (table, 2), importer->zone, &date,
                         &importer->has_local_dates)) {
    g_clear_error (&importer->error);
    return FALSE;
  }
  importer->source = "twisty-session";
  log = rubix_importer_get_log (importer, table->row, "");
  do {
    if (rubix_table_check_width (table, 3, 4))
      read_session_row (table, log);
  } while (rubix_table_next_row (table));
  rubix_session_log_sort_by_end (log);
  return TRUE;
}
