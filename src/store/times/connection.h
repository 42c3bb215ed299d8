#pragma once

/* Transactions on a file of times. Each starts by making sure that the file is still ours, so one
 * that is made, replaced or upgraded by another program is noticed.
 *
 * After a transaction's first failure its statements do nothing, and its end reports the failure. A
 * caller therefore checks only once. */

#include <glib.h>
#include <sqlite3.h>

typedef struct RubixConnection RubixConnection;

/* Touches no file yet. With a NULL @path the database is in memory. */
RubixConnection *rubix_connection_new (const char *path);
void rubix_connection_free (RubixConnection *self);

/* At first it does wait a while for another program's lock. */
void rubix_connection_set_waiting (RubixConnection *self, gboolean waits);

/* Every query of a missing database has no rows. */
void rubix_connection_begin_reading (RubixConnection *self);

/* Makes the database if it is missing. One that has not been checked for damage is checked first.
 */
void rubix_connection_begin_writing (RubixConnection *self);

/* Commits, or rolls back if anything failed. */
gboolean rubix_connection_end (RubixConnection *self, GError **error);

/* The statement for the static @sql, which the connection keeps. It may be NULL, which SQLite's
 * functions for binding accept. */
sqlite3_stmt *rubix_connection_prepare (RubixConnection *self, const char *sql);

/* Returns whether there is another row. */
gboolean rubix_connection_step (RubixConnection *self, sqlite3_stmt *statement);

/* Runs a statement that has no rows. Returns how many it changed, or the id of the one it added. */
guint rubix_connection_change (RubixConnection *self, sqlite3_stmt *statement);
gint64 rubix_connection_insert (RubixConnection *self, sqlite3_stmt *statement);

/* Fails the transaction for a reason of the caller's. */
void rubix_connection_refuse (RubixConnection *self, const char *cause);

typedef enum {
  RUBIX_CHECK_PAGES,
  RUBIX_CHECK_PAGES_AND_INDEXES, /* takes a few times as long */
} RubixCheck;

/* Fails the transaction if there is damage anywhere. */
void rubix_connection_check (RubixConnection *self, RubixCheck check);

/* Whether the transaction has a database with tables, and nothing has failed. */
gboolean rubix_connection_is_ready (const RubixConnection *self);

/* Copies what a reading transaction sees to a new file that only the user can read. */
void rubix_connection_copy (RubixConnection *self, const char *path);

/* Whether a transaction since the last call has met another program's changes. */
gboolean rubix_connection_take_news (RubixConnection *self);

gboolean rubix_connection_is_damage (const GError *error);

/* Sets @error to say that the file at @path is damaged. Returns FALSE. */
gboolean rubix_connection_refuse_damage (const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixConnection, rubix_connection_free)
