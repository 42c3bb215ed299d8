#include "store/times/rows.h"

#include <glib/gi18n.h>

#include "base/text.h"

/* A day before the end of 9999, so that it has a date in every time zone. */
#define LAST_DATE G_GINT64_CONSTANT (253402214400000)

gint64
rubix_rows_limit_date (gint64 date)
{
  return date > 0 && date <= LAST_DATE ? date : RUBIX_NO_DATE;
}

char *
rubix_rows_read_text (sqlite3_stmt *row, int column)
{
  const char *text = (const char *) sqlite3_column_text (row, column);

  return g_utf8_make_valid (text != NULL ? text : "", -1);
}

static char *
read_optional_text (sqlite3_stmt *row, int column)
{
  return sqlite3_column_bytes (row, column) > 0 ? rubix_rows_read_text (row, column) : NULL;
}

RubixTiming
rubix_rows_read_timing (sqlite3_stmt *row, int column)
{
  const gint64 time = sqlite3_column_int64 (row, column);
  const gint64 penalty = sqlite3_column_int64 (row, column + 1);
  const RubixTiming timing = { (guint32) time, (gint32) penalty };

  if (time < 0 || time > (gint64) RUBIX_MAX_TIME)
    return (RubixTiming){ 0, RUBIX_PENALTY_DNF };
  return timing.penalty == penalty && rubix_timing_is_valid (timing)
             ? timing
             : (RubixTiming){ timing.time, RUBIX_PENALTY_DNF };
}

RubixSession *
rubix_rows_read_session (sqlite3_stmt *row)
{
  g_autofree char *name = rubix_rows_read_text (row, 1);
  g_autofree char *event = rubix_rows_read_text (row, 2);
  RubixSession *session = rubix_session_new (name, *event != '\0' ? event : RUBIX_DEFAULT_EVENT);

  session->id = sqlite3_column_int64 (row, 0);
  session->cases = read_optional_text (row, 3);
  session->used = rubix_rows_limit_date (sqlite3_column_int64 (row, 4));
  return session;
}

/* NULL unless they are in order and within @time, which may have been corrected since. */
static GArray *
parse_splits (const char *text, guint32 time)
{
  g_autoptr (GArray) splits = NULL;
  guint32 previous = 0;

  if (text == NULL || *text == '\0')
    return NULL;
  splits = g_array_new (FALSE, FALSE, sizeof (guint32));
  while (g_ascii_isdigit (*text)) {
    const guint32 split = rubix_text_read_number (&text);

    if (split < previous || split > time)
      return NULL;
    g_array_append_val (splits, split);
    previous = split;
    text += strspn (text, " ");
  }
  return *text == '\0' ? g_steal_pointer (&splits) : NULL;
}

static char *
print_splits (const GArray *splits)
{
  GString *text;

  if (splits == NULL)
    return NULL;
  text = g_string_new (NULL);
  for (guint i = 0; i < splits->len; i++)
    g_string_append_printf (text, "%s%u", i > 0 ? " " : "", g_array_index (splits, guint32, i));
  return g_string_free (text, FALSE);
}

RubixTimedSolve *
rubix_rows_read_solve (sqlite3_stmt *row)
{
  g_autofree char *scramble = rubix_rows_read_text (row, 6);
  g_autofree char *comment = rubix_rows_read_text (row, 7);
  RubixTimedSolve *solve = rubix_timed_solve_new (
      rubix_rows_read_timing (row, 1), rubix_rows_limit_date (sqlite3_column_int64 (row, 3)),
      scramble, comment);

  solve->id = sqlite3_column_int64 (row, 0);
  solve->case_name = read_optional_text (row, 4);
  solve->had_help = sqlite3_column_int64 (row, 5) != 0;
  solve->moves = read_optional_text (row, 8);
  solve->splits = parse_splits ((const char *) sqlite3_column_text (row, 9), solve->timing.time);
  return solve;
}

void
rubix_rows_bind_text (sqlite3_stmt *statement, int parameter, const char *text)
{
  sqlite3_bind_text (statement, parameter, text, -1, SQLITE_STATIC);
}

void
rubix_rows_bind_timing (RubixConnection *connection, sqlite3_stmt *statement, int parameter,
                        RubixTiming timing)
{
  if (!rubix_timing_is_valid (timing))
    rubix_connection_refuse (connection, _ ("The time or its penalty is past the limit"));
  sqlite3_bind_int64 (statement, parameter, timing.time);
  sqlite3_bind_int64 (statement, parameter + 1, timing.penalty);
}

gint64
rubix_rows_insert_session (RubixConnection *connection, const RubixSession *session)
{
  sqlite3_stmt *insert = rubix_connection_prepare (
      connection, "INSERT INTO sessions (name, event, cases, used) VALUES (?, ?, ?, ?)");

  rubix_rows_bind_text (insert, 1, session->name);
  rubix_rows_bind_text (insert, 2, session->event);
  rubix_rows_bind_text (insert, 3, session->cases);
  sqlite3_bind_int64 (insert, 4, session->used);
  return rubix_connection_insert (connection, insert);
}

gint64
rubix_rows_insert_solve (RubixConnection *connection, gint64 session, const RubixTimedSolve *solve)
{
  g_autofree char *splits = print_splits (solve->splits);
  sqlite3_stmt *insert = rubix_connection_prepare (
      connection, "INSERT INTO solves (session, time, penalty, start, scramble, comment, moves, "
                  "splits, case_name, had_help) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");

  sqlite3_bind_int64 (insert, 1, session);
  rubix_rows_bind_timing (connection, insert, 2, solve->timing);
  sqlite3_bind_int64 (insert, 4, solve->start);
  rubix_rows_bind_text (insert, 5, solve->scramble);
  rubix_rows_bind_text (insert, 6, solve->comment);
  rubix_rows_bind_text (insert, 7, solve->moves);
  rubix_rows_bind_text (insert, 8, splits);
  rubix_rows_bind_text (insert, 9, solve->case_name);
  sqlite3_bind_int (insert, 10, solve->had_help != FALSE);
  return rubix_connection_insert (connection, insert);
}
