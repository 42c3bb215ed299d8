#pragma once

/* Sessions and solves to and from their rows. Anybody can edit a database, so whatever is read is
 * made to fit the types' contracts. */

#include "store/times/connection.h"
#include "store/times/session.h"

/* The columns that a query must start with for each of the functions below. */
#define RUBIX_SESSION_COLUMNS "id, name, event, cases, used"
#define RUBIX_SOLVE_COLUMNS \
  "id, time, penalty, start, case_name, had_help, scramble, comment, moves, splits"
#define RUBIX_TEXTLESS_SOLVE_COLUMNS \
  "id, time, penalty, start, case_name, had_help, NULL, NULL, NULL, NULL"

RubixSession *rubix_rows_read_session (sqlite3_stmt *row);
RubixTimedSolve *rubix_rows_read_solve (sqlite3_stmt *row);

/* From the time in @column and the penalty in the next. An impossible one is a DNF. */
RubixTiming rubix_rows_read_timing (sqlite3_stmt *row, int column);

/* Valid UTF-8, which is empty for NULL. */
char *rubix_rows_read_text (sqlite3_stmt *row, int column);

/* @date, or RUBIX_NO_DATE if it is not between the years 1970 and 9999. */
gint64 rubix_rows_limit_date (gint64 date);

/* @text must last until the statement has run. */
void rubix_rows_bind_text (sqlite3_stmt *statement, int parameter, const char *text);

/* Binds @parameter and the next. An impossible @timing fails the transaction. */
void rubix_rows_bind_timing (RubixConnection *connection, sqlite3_stmt *statement, int parameter,
                             RubixTiming timing);

/* These return the new row's id. */
gint64 rubix_rows_insert_session (RubixConnection *connection, const RubixSession *session);
gint64 rubix_rows_insert_solve (RubixConnection *connection, gint64 session,
                                const RubixTimedSolve *solve);
