#pragma once

/* The user's times, in SQLite; docs/times-database.md has the schema. Each function that changes
 * them is one transaction, which is on the disk when it returns, and which changes nothing if it
 * fails. Several programs may have the database open, and one thread uses each RubixDatabase.
 * Errors name the file and the cause. */

#include "store/times/session.h"

typedef struct RubixDatabase RubixDatabase;

char *rubix_database_dup_path (void);

/* A missing file is as good as an empty one, and is made by the first change. A damaged or newer
 * one is refused, and left as it is. With @in_memory no file is touched. */
RubixDatabase *rubix_database_open (gboolean in_memory, GError **error);
void rubix_database_free (RubixDatabase *self);

/* Whether @error, from here or from the backups, is damage, which rubix_backups_restore() mends.
 * Any later read may be the first to meet it. Nothing is then written. */
gboolean rubix_database_is_damage (const GError *error);

/* Whether to wait up to ten seconds for another program's lock, as it does at first. */
void rubix_database_set_waiting (RubixDatabase *self, gboolean waits);

/* Whether another program has changed it since this was last asked, or since it was opened. */
gboolean rubix_database_has_changed (RubixDatabase *self);

/* Sessions. */

/* The RubixSessions, in the order in which they were made. */
GPtrArray *rubix_database_list_sessions (RubixDatabase *self, GError **error);

/* Stores the name, event, cases and use of @session, and gives it an id if it has none. */
gboolean rubix_database_put_session (RubixDatabase *self, RubixSession *session, GError **error);

/* Stores the use alone, so as not to undo what another program has done to the session. */
gboolean rubix_database_put_session_use (RubixDatabase *self, const RubixSession *session,
                                         GError **error);

/* Deleting only hides a session or a solve, so that it can be brought back. */
gboolean rubix_database_set_session_deleted (RubixDatabase *self, gint64 session, gboolean deleted,
                                             GError **error);

/* Brings back the deleted session that was used last, and returns its id; or refuses with 0. */
gint64 rubix_database_undelete_session (RubixDatabase *self, GError **error);

/* Solves. */

typedef struct {
  gint64 id;
  RubixTiming timing;
} RubixListedSolve;

/* The RubixListedSolves of a session. This is quick even for a very long one. */
GArray *rubix_database_list_solves (RubixDatabase *self, gint64 session, GError **error);
RubixTimedSolve *rubix_database_read_solve (RubixDatabase *self, gint64 id, GError **error);

/* A RubixSessionLog for each of @sessions, all as they were at one moment. */
GPtrArray *rubix_database_read_sessions (RubixDatabase *self, const GPtrArray *sessions,
                                         GError **error);

/* The RubixTimedSolves of every session that trained the case called @name, oldest first, without
 * their texts. */
GPtrArray *rubix_database_list_case (RubixDatabase *self, const char *name, GError **error);

/* Gives @solve its id, and @session too if it has none. It marks the session as used, and brings it
 * back if another program has deleted it. */
gboolean rubix_database_add_solve (RubixDatabase *self, RubixSession *session,
                                   RubixTimedSolve *solve, GError **error);
gboolean rubix_database_set_timing (RubixDatabase *self, gint64 id, RubixTiming timing,
                                    GError **error);
gboolean rubix_database_set_comment (RubixDatabase *self, gint64 id, const char *comment,
                                     GError **error);

/* @ids has a gint64 for each solve. */
gboolean rubix_database_set_solves_deleted (RubixDatabase *self, const GArray *ids,
                                            gboolean deleted, GError **error);
gboolean rubix_database_move_solves (RubixDatabase *self, const GArray *ids, gint64 session,
                                     GError **error);

/* Brings back every solve that was deleted from @session. */
gboolean rubix_database_undelete_solves (RubixDatabase *self, gint64 session, guint *count,
                                         GError **error);

/* Importing. */

/* Adds what is new in @logs, which are the RubixSessionLogs of one file. */
gboolean rubix_database_import (RubixDatabase *self, const GPtrArray *logs,
                                RubixImportCounts *counts, GError **error);

/* How many solves of @logs it has never had, in any session. */
gboolean rubix_database_count_unknown (RubixDatabase *self, const GPtrArray *logs, guint *count,
                                       GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixDatabase, rubix_database_free)
