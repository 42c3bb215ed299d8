#include "store/times/database.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "store/times/duplicates.h"
#include "store/times/import.h"
#include "store/times/location.h"
#include "store/times/rows.h"

struct RubixDatabase {
  RubixConnection *connection;
};

char *
rubix_database_dup_path (void)
{
  return rubix_location_dup_database ();
}

RubixDatabase *
rubix_database_open (gboolean in_memory, GError **error)
{
  g_autofree char *path = in_memory ? NULL : rubix_location_dup_database ();
  g_autoptr (RubixDatabase) self = g_new0 (RubixDatabase, 1);

  self->connection = rubix_connection_new (path);
  rubix_connection_begin_reading (self->connection);
  rubix_connection_check (self->connection, RUBIX_CHECK_PAGES);
  rubix_connection_take_news (self->connection);
  return rubix_connection_end (self->connection, error) ? g_steal_pointer (&self) : NULL;
}

void
rubix_database_free (RubixDatabase *self)
{
  rubix_connection_free (self->connection);
  g_free (self);
}

gboolean
rubix_database_is_damage (const GError *error)
{
  return rubix_connection_is_damage (error);
}

void
rubix_database_set_waiting (RubixDatabase *self, gboolean waits)
{
  rubix_connection_set_waiting (self->connection, waits);
}

gboolean
rubix_database_has_changed (RubixDatabase *self)
{
  /* The caller's next read reports any failure. */
  rubix_connection_begin_reading (self->connection);
  rubix_connection_end (self->connection, NULL);
  return rubix_connection_take_news (self->connection);
}

/* The statement for @sql, with @id as its first parameter. */
static sqlite3_stmt *
prepare_for (RubixDatabase *self, const char *sql, gint64 id)
{
  sqlite3_stmt *statement = rubix_connection_prepare (self->connection, sql);

  sqlite3_bind_int64 (statement, 1, id);
  return statement;
}

static void
refuse_missing_solve (RubixDatabase *self)
{
  rubix_connection_refuse (self->connection, _ ("That solve is no longer in the database"));
}

static void
change_solve (RubixDatabase *self, sqlite3_stmt *update)
{
  if (rubix_connection_change (self->connection, update) == 0)
    refuse_missing_solve (self);
}

/* Sessions. */

GPtrArray *
rubix_database_list_sessions (RubixDatabase *self, GError **error)
{
  g_autoptr (GPtrArray) sessions =
      g_ptr_array_new_with_free_func ((GDestroyNotify) rubix_session_free);
  sqlite3_stmt *query;

  rubix_connection_begin_reading (self->connection);
  query = rubix_connection_prepare (
      self->connection, "SELECT " RUBIX_SESSION_COLUMNS ", (SELECT count (*) FROM solves "
                        "  WHERE session = sessions.id AND solves.deleted = 0) "
                        "FROM sessions WHERE deleted = 0 AND id > 0 ORDER BY id");
  while (rubix_connection_step (self->connection, query)) {
    RubixSession *session = rubix_rows_read_session (query);

    session->n_solves = (guint) sqlite3_column_int64 (query, sqlite3_column_count (query) - 1);
    g_ptr_array_add (sessions, session);
  }
  return rubix_connection_end (self->connection, error) ? g_steal_pointer (&sessions) : NULL;
}

/* Runs @update on the row of @session, or makes the row if there is none. That is also so if the
 * file was removed, or replaced by an older copy. Returns the row's id. */
static gint64
update_or_insert (RubixDatabase *self, sqlite3_stmt *update, const RubixSession *session)
{
  return session->id != 0 && rubix_connection_change (self->connection, update) > 0
             ? session->id
             : rubix_rows_insert_session (self->connection, session);
}

gboolean
rubix_database_put_session (RubixDatabase *self, RubixSession *session, GError **error)
{
  sqlite3_stmt *update;
  gint64 id;

  rubix_connection_begin_writing (self->connection);
  update = prepare_for (
      self, "UPDATE sessions SET name = ?2, event = ?3, cases = ?4, used = ?5 WHERE id = ?1",
      session->id);
  rubix_rows_bind_text (update, 2, session->name);
  rubix_rows_bind_text (update, 3, session->event);
  rubix_rows_bind_text (update, 4, session->cases);
  sqlite3_bind_int64 (update, 5, session->used);
  id = update_or_insert (self, update, session);
  if (!rubix_connection_end (self->connection, error))
    return FALSE;
  session->id = id;
  return TRUE;
}

gboolean
rubix_database_put_session_use (RubixDatabase *self, const RubixSession *session, GError **error)
{
  sqlite3_stmt *update;

  rubix_connection_begin_writing (self->connection);
  update = prepare_for (self, "UPDATE sessions SET used = ?2 WHERE id = ?1", session->id);
  sqlite3_bind_int64 (update, 2, session->used);
  rubix_connection_change (self->connection, update);
  return rubix_connection_end (self->connection, error);
}

static void
mark_session (RubixDatabase *self, gint64 session, gboolean deleted)
{
  sqlite3_stmt *update =
      prepare_for (self, "UPDATE sessions SET deleted = ?2 WHERE id = ?1", session);

  sqlite3_bind_int (update, 2, deleted != FALSE);
  if (rubix_connection_change (self->connection, update) == 0)
    rubix_connection_refuse (self->connection, _ ("That session is no longer in the database"));
}

gboolean
rubix_database_set_session_deleted (RubixDatabase *self, gint64 session, gboolean deleted,
                                    GError **error)
{
  rubix_connection_begin_writing (self->connection);
  mark_session (self, session, deleted);
  return rubix_connection_end (self->connection, error);
}

gint64
rubix_database_undelete_session (RubixDatabase *self, GError **error)
{
  sqlite3_stmt *query;
  gint64 id;

  rubix_connection_begin_reading (self->connection);
  query = rubix_connection_prepare (
      self->connection,
      "SELECT id FROM sessions WHERE deleted <> 0 ORDER BY used DESC, id DESC LIMIT 1");
  id = rubix_connection_step (self->connection, query) ? sqlite3_column_int64 (query, 0) : 0;
  if (!rubix_connection_end (self->connection, error))
    return 0;
  if (id == 0)
    rubix_refuse (error, RUBIX_ERROR_INPUT, _ ("There is no deleted session"));
  return id != 0 && rubix_database_set_session_deleted (self, id, FALSE, error) ? id : 0;
}

/* Reading solves. */

#define OF_SESSION " FROM solves WHERE session = ? AND deleted = 0 ORDER BY id"

GArray *
rubix_database_list_solves (RubixDatabase *self, gint64 session, GError **error)
{
  g_autoptr (GArray) solves = g_array_new (FALSE, FALSE, sizeof (RubixListedSolve));
  sqlite3_stmt *query;

  rubix_connection_begin_reading (self->connection);
  query = prepare_for (self, "SELECT id, time, penalty" OF_SESSION, session);
  while (rubix_connection_step (self->connection, query)) {
    const RubixListedSolve solve = { sqlite3_column_int64 (query, 0),
                                     rubix_rows_read_timing (query, 1) };

    g_array_append_val (solves, solve);
  }
  return rubix_connection_end (self->connection, error) ? g_steal_pointer (&solves) : NULL;
}

RubixTimedSolve *
rubix_database_read_solve (RubixDatabase *self, gint64 id, GError **error)
{
  g_autoptr (RubixTimedSolve) solve = NULL;
  sqlite3_stmt *query;

  rubix_connection_begin_reading (self->connection);
  query = prepare_for (self, "SELECT " RUBIX_SOLVE_COLUMNS " FROM solves WHERE id = ?", id);
  if (rubix_connection_step (self->connection, query))
    solve = rubix_rows_read_solve (query);
  else
    refuse_missing_solve (self);
  return rubix_connection_end (self->connection, error) ? g_steal_pointer (&solve) : NULL;
}

static RubixSessionLog *
read_session (RubixDatabase *self, const RubixSession *session)
{
  RubixSessionLog *log = rubix_session_log_new (rubix_session_copy (session), NULL);
  sqlite3_stmt *query = prepare_for (self, "SELECT " RUBIX_SOLVE_COLUMNS OF_SESSION, session->id);

  while (rubix_connection_step (self->connection, query))
    g_ptr_array_add (log->solves, rubix_rows_read_solve (query));
  log->session->n_solves = log->solves->len;
  return log;
}

GPtrArray *
rubix_database_read_sessions (RubixDatabase *self, const GPtrArray *sessions, GError **error)
{
  g_autoptr (GPtrArray) logs =
      g_ptr_array_new_with_free_func ((GDestroyNotify) rubix_session_log_free);

  rubix_connection_begin_reading (self->connection);
  for (guint i = 0; i < sessions->len; i++)
    g_ptr_array_add (logs, read_session (self, sessions->pdata[i]));
  return rubix_connection_end (self->connection, error) ? g_steal_pointer (&logs) : NULL;
}

GPtrArray *
rubix_database_list_case (RubixDatabase *self, const char *name, GError **error)
{
  g_autoptr (GPtrArray) solves =
      g_ptr_array_new_with_free_func ((GDestroyNotify) rubix_timed_solve_free);
  sqlite3_stmt *query;

  rubix_connection_begin_reading (self->connection);
  query = rubix_connection_prepare (
      self->connection,
      "SELECT " RUBIX_TEXTLESS_SOLVE_COLUMNS " FROM solves WHERE case_name = ? AND deleted = 0 "
      "AND (SELECT deleted FROM sessions WHERE id = session) = 0 ORDER BY start, id");
  rubix_rows_bind_text (query, 1, name);
  while (rubix_connection_step (self->connection, query))
    g_ptr_array_add (solves, rubix_rows_read_solve (query));
  return rubix_connection_end (self->connection, error) ? g_steal_pointer (&solves) : NULL;
}

/* Changing solves. */

gboolean
rubix_database_add_solve (RubixDatabase *self, RubixSession *session, RubixTimedSolve *solve,
                          GError **error)
{
  RubixSession stored = *session;
  sqlite3_stmt *update;
  gint64 id;

  stored.used = g_get_real_time () / 1000;
  rubix_connection_begin_writing (self->connection);
  update =
      prepare_for (self, "UPDATE sessions SET used = ?2, deleted = 0 WHERE id = ?1", stored.id);
  sqlite3_bind_int64 (update, 2, stored.used);
  stored.id = update_or_insert (self, update, &stored);
  id = rubix_rows_insert_solve (self->connection, stored.id, solve);
  if (!rubix_connection_end (self->connection, error))
    return FALSE;
  *session = stored;
  solve->id = id;
  return TRUE;
}

gboolean
rubix_database_set_timing (RubixDatabase *self, gint64 id, RubixTiming timing, GError **error)
{
  sqlite3_stmt *update;

  rubix_connection_begin_writing (self->connection);
  update = prepare_for (self, "UPDATE solves SET time = ?2, penalty = ?3 WHERE id = ?1", id);
  rubix_rows_bind_timing (self->connection, update, 2, timing);
  change_solve (self, update);
  return rubix_connection_end (self->connection, error);
}

gboolean
rubix_database_set_comment (RubixDatabase *self, gint64 id, const char *comment, GError **error)
{
  sqlite3_stmt *update;

  rubix_connection_begin_writing (self->connection);
  update = prepare_for (self, "UPDATE solves SET comment = ?2 WHERE id = ?1", id);
  rubix_rows_bind_text (update, 2, comment != NULL ? comment : "");
  change_solve (self, update);
  return rubix_connection_end (self->connection, error);
}

/* Runs @sql with each id and @value. */
static void
change_solves (RubixDatabase *self, const char *sql, const GArray *ids, gint64 value)
{
  for (guint i = 0; i < ids->len; i++) {
    sqlite3_stmt *update = prepare_for (self, sql, g_array_index (ids, gint64, i));

    sqlite3_bind_int64 (update, 2, value);
    change_solve (self, update);
  }
}

gboolean
rubix_database_set_solves_deleted (RubixDatabase *self, const GArray *ids, gboolean deleted,
                                   GError **error)
{
  rubix_connection_begin_writing (self->connection);
  change_solves (self, "UPDATE solves SET deleted = ?2 WHERE id = ?1", ids, deleted != FALSE);
  return rubix_connection_end (self->connection, error);
}

gboolean
rubix_database_undelete_solves (RubixDatabase *self, gint64 session, guint *count, GError **error)
{
  rubix_connection_begin_writing (self->connection);
  *count = rubix_connection_change (
      self->connection,
      prepare_for (self, "UPDATE solves SET deleted = 0 WHERE session = ? AND deleted <> 0",
                   session));
  return rubix_connection_end (self->connection, error);
}

gboolean
rubix_database_move_solves (RubixDatabase *self, const GArray *ids, gint64 session, GError **error)
{
  rubix_connection_begin_writing (self->connection);

  /* They would vanish in a session that another program has just deleted. */
  mark_session (self, session, FALSE);
  change_solves (self, "UPDATE solves SET session = ?2 WHERE id = ?1", ids, session);
  return rubix_connection_end (self->connection, error);
}

gboolean
rubix_database_import (RubixDatabase *self, const GPtrArray *logs, RubixImportCounts *counts,
                       GError **error)
{
  RubixImportCounts added;

  *counts = (RubixImportCounts){ 0 };
  rubix_connection_begin_writing (self->connection);
  added = rubix_import_logs (self->connection, logs);
  if (!rubix_connection_end (self->connection, error))
    return FALSE;
  *counts = added;
  return TRUE;
}

gboolean
rubix_database_count_unknown (RubixDatabase *self, const GPtrArray *logs, guint *count,
                              GError **error)
{
  rubix_connection_begin_reading (self->connection);
  *count = rubix_duplicates_count_unknown (self->connection, logs);
  return rubix_connection_end (self->connection, error);
}
