#pragma once

/* The times are the part of the game that has the sessions, the open one's solves and statistics,
 * and which of those solves are selected. It follows what other programs write. Front ends read it,
 * and change it by commands. Nothing is read from the disk until the timer is first turned on.
 *
 * Signals:
 *   "changed"            anything below may have changed
 *   "solves-changed" (first, n_removed, n_added)
 *                        as a list model's, oldest first. It comes before "changed", and also
 *                        covers the solves whose averages have changed */

#include "game/messenger.h"
#include "game/timing/removals.h"
#include "game/timing/solve-list.h"

#define RUBIX_TYPE_TIMES (rubix_times_get_type ())
G_DECLARE_FINAL_TYPE (RubixTimes, rubix_times, RUBIX, TIMES, GObject)

/* Why the database cannot be used, or NULL. There are then no sessions, and the timer does not
 * start. */
const char *rubix_times_get_problem (RubixTimes *self);

/* Whether that is damage, which the command `restore-times` mends. */
gboolean rubix_times_can_restore (RubixTimes *self);

/* How many solves could not be written, as on a full disk, and are in no list yet. They are tried
 * again every few seconds. */
guint rubix_times_count_unsaved (RubixTimes *self);

/* A line for each of them, safe to show: its time, its session and its scramble. */
char *rubix_times_describe_unsaved (RubixTimes *self);

/* The RubixSessions, which last until the next change. The command `session #N` opens the Nth,
 * from 1. The open one is among them, and is NULL only until the timer is first on. */
const GPtrArray *rubix_times_get_sessions (RubixTimes *self);
const RubixSession *rubix_times_get_session (RubixTimes *self);

/* Of the open session, whose solves have indices from 0, oldest first. Commands count from 1. */
const RubixStatistics *rubix_times_get_statistics (RubixTimes *self);
RubixTiming rubix_times_get_timing (RubixTimes *self, guint index);

/* Reads all of a solve from the disk, which is quick. NULL if that fails. */
RubixTimedSolve *rubix_times_dup_solve (RubixTimes *self, guint index);

/* The solves that commands act on. After each solve that is added here, that is the one. */
RubixSelection rubix_times_get_selection (RubixTimes *self);

/* The index of the newest of those, and that solve. In an empty session they are 0 and NULL. */
guint rubix_times_get_selected (RubixTimes *self);
RubixTimedSolve *rubix_times_dup_selected (RubixTimes *self);

/* For the game, the timer and the commands. */

/* It must not outlive @messenger. With @in_memory no file is touched. */
RubixTimes *rubix_times_new (RubixMessenger *messenger, gboolean in_memory);

/* Opens the database if it is not open, and reads the sessions and solves again. Call it after
 * changing the database. */
void rubix_times_reload (RubixTimes *self);

/* Refuses with the problem, if there is one. */
RubixDatabase *rubix_times_get_database (RubixTimes *self, GError **error);

/* Brings the backups up to date, on a worker thread. */
void rubix_times_back_up (RubixTimes *self);

/* Opens a copy of @session. One with no id is stored along with its first solve. */
void rubix_times_open (RubixTimes *self, const RubixSession *session);
void rubix_times_select (RubixTimes *self, RubixSelection selection);

/* A gint64 for each selected solve, to change them by. It refuses while there is a problem or an
 * unsaved solve, and once after another program has removed what was selected. */
GArray *rubix_times_dup_selected_ids (RubixTimes *self, GError **error);

/* Takes over @solve, and adds it to the open session; or else to the unsaved ones, and says why.
 * Returns a bit for each RubixAverage whose best it has beaten. */
guint rubix_times_add (RubixTimes *self, RubixTimedSolve *solve);

/* A RubixSessionLog for each solve that is unsaved. */
const GPtrArray *rubix_times_get_unsaved (RubixTimes *self);

RubixRemovals *rubix_times_get_removals (RubixTimes *self);
