#include "store/times/formats/cubetime.h"

typedef struct {
  int time, comment, scramble, date;
  guint width;
} Columns;

/* Scrambles are not quoted, although a Megaminx's has several lines. None of those starts with a
 * digit, as a row does. */
static const char *
read_field (RubixTable *table, GString *field)
{
  const char *p = table->at;

  if (*p == '"' || (int) table->n_fields != rubix_table_find_column (table, "scramble"))
    return rubix_table_read_standard (table, field);
  while (*p != '\0' && *p != table->separator &&
         (*p != '\n' || !(g_ascii_isdigit (p[1]) || p[1] == '"' || p[1] == '\0')))
    p++;
  g_string_append_len (field, table->at, p - table->at);
  return p;
}

/* The commas of a Square-1's scramble break it into several fields, which push the date along.
 * Returns by how many. */
static guint
read_scramble (const RubixTable *table, const Columns *columns, GString *scramble)
{
  guint shift = 0;

  g_string_assign (scramble, rubix_table_get (table, columns->scramble));
  for (const char *last = scramble->str; columns->width + shift < table->n_fields &&
                                         strrchr (last, '(') != NULL &&
                                         strchr (strrchr (last, '('), ')') == NULL;) {
    last = rubix_table_get (table, columns->scramble + (int) ++shift);
    g_string_append (g_string_append_c (scramble, ','), last);
  }
  return shift;
}

static void
read_solve (RubixTable *table, const Columns *columns, RubixSessionLog *log)
{
  g_autoptr (GString) scramble = g_string_new (NULL);
  const guint shift = read_scramble (table, columns, scramble);
  const int date = columns->date + (columns->date > columns->scramble ? (int) shift : 0);
  const int time = columns->time + (columns->time > columns->scramble ? (int) shift : 0);
  const int comment = columns->comment + (columns->comment > columns->scramble ? (int) shift : 0);
  RubixTiming timing = { 0 };
  gint64 end;

  rubix_table_check_width (table, columns->width + shift, columns->width + shift);
  timing.time = rubix_table_get_time (table, time);

  /* Every date has an offset, so one without it was cut off. */
  end = rubix_table_get_date (table, date, NULL);
  if (*table->at == '\0' && *rubix_table_get (table, date) == '\0')
    rubix_importer_refuse (table->importer, table->row, _ ("the file is cut short"));
  rubix_importer_add (table->importer, table->row, log,
                      rubix_timed_solve_new (timing, rubix_date_get_start (end, timing.time),
                                             scramble->str, rubix_table_get (table, comment)));
}

gboolean
rubix_cubetime_read (RubixTable *table)
{
  static const char *const names[] = { "time", "comment", "scramble", "date", NULL };
  const Columns columns = {
    rubix_table_find_column (table, "time"),     rubix_table_find_column (table, "comment"),
    rubix_table_find_column (table, "scramble"), rubix_table_find_column (table, "date"),
    rubix_table_count_columns (table),
  };
  RubixSessionLog *log;

  /* With a column for penalties it is some other timer's, and they would be lost. */
  if (!rubix_table_has_columns (table, names) || rubix_table_find_column (table, "penalty") >= 0)
    return FALSE;
  if (columns.date == columns.scramble + 1)
    table->read_field = read_field;
  table->importer->source = "cubetime";
  log = rubix_importer_get_log (table->importer, table->header, "");
  while (rubix_table_next_row (table))
    read_solve (table, &columns, log);
  rubix_session_log_sort_by_end (log);
  return TRUE;
}
