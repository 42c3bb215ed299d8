#include "store/times/formats/cubetime.h"

/* Scrambles are not quoted, although a Square-1's has commas in brackets, and a Megaminx's has
 * several lines. None of those starts with a digit, as a row does. */
static const char *
read_field (RubixTable *table, GString *field)
{
  const char *p = table->at;
  gboolean is_in_brackets = FALSE;

  if (*p == '"' || (int) table->n_fields != rubix_table_find_column (table, "scramble"))
    return rubix_table_read_standard (table, field);
  for (; *p != '\0' && (*p != table->separator || is_in_brackets); p++) {
    if (*p == '\n' && (g_ascii_isdigit (p[1]) || p[1] == '"' || p[1] == '\0'))
      break;
    is_in_brackets = *p == '(' || (is_in_brackets && *p != ')' && *p != '\n');
  }
  g_string_append_len (field, table->at, p - table->at);
  return p;
}

/* Every date has an offset, so a last one without it was cut off. */
static gint64
read_end (RubixTable *table, int column)
{
  const gboolean is_last = table->at[0] == '\0';

  if (is_last && *rubix_table_get (table, column) == '\0')
    rubix_importer_refuse (table->importer, table->row, _ ("the file is cut short"));
  return rubix_table_get_date (table, column, NULL);
}

gboolean
rubix_cubetime_read (RubixTable *table)
{
  static const char *const names[] = { "time", "comment", "scramble", "date", NULL };
  const int time = rubix_table_find_column (table, "time");
  const int comment = rubix_table_find_column (table, "comment");
  const int scramble = rubix_table_find_column (table, "scramble");
  const int date = rubix_table_find_column (table, "date");
  const guint width = rubix_table_count_columns (table);
  RubixSessionLog *log;

  /* With a column for penalties it is some other timer's, and they would be lost. */
  if (!rubix_table_has_columns (table, names) || rubix_table_find_column (table, "penalty") >= 0)
    return FALSE;
  if (date == scramble + 1)
    table->read_field = read_field;
  table->importer->source = "cubetime";
  log = rubix_importer_get_log (table->importer, table->header, "");
  while (rubix_table_next_row (table) && rubix_table_check_width (table, width, width)) {
    const RubixTiming timing = { rubix_table_get_time (table, time) };

    rubix_importer_add (table->importer, table->row, log,
                        rubix_timed_solve_new (
                            timing, rubix_date_get_start (read_end (table, date), timing.time),
                            rubix_table_get (table, scramble), rubix_table_get (table, comment)));
  }
  rubix_session_log_sort_by_end (log);
  return TRUE;
}
