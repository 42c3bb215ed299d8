#pragma once

/* Deletes and moves solves and sessions, and remembers how to undo that. */

#include "store/times/database.h"

typedef struct RubixRemovals RubixRemovals;

RubixRemovals *rubix_removals_new (void);
void rubix_removals_free (RubixRemovals *self);

/* Takes the solves with @ids out of the session @from: into the session @to, or with 0 nowhere.
 * Without @ids it deletes that session. */
gboolean rubix_removals_remove (RubixRemovals *self, RubixDatabase *database, gint64 from,
                                GArray *ids, gint64 to, GError **error);

gboolean rubix_removals_can_undo (const RubixRemovals *self);

/* @session receives the one that has been made whole again. */
gboolean rubix_removals_undo (RubixRemovals *self, RubixDatabase *database, gint64 *session,
                              GError **error);

/* For when the database has been replaced, and the ids mean something else. */
void rubix_removals_forget (RubixRemovals *self);
