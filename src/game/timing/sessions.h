#pragma once

/* Choosing among the sessions, and naming new ones. */

#include "engine/puzzle.h"
#include "game/timing/times.h"

/* Opens the latest session of any event of @puzzle, or a new one. The open one stays if it is of
 * that puzzle. Without @puzzle it is the latest of all, or else a new one of the usual event. */
void rubix_sessions_open_for_puzzle (RubixTimes *times, const RubixPuzzle *puzzle);

/* The same for one of @event that trains no cases. */
void rubix_sessions_open_for_event (RubixTimes *times, const char *event);

/* Gives @cases, which are of @puzzle, to the session that trains that puzzle, and opens it. */
gboolean rubix_sessions_open_for_cases (RubixTimes *times, const char *puzzle, const char *cases,
                                        GError **error);

/* The one that a user means by its name or by "#N". Of several with that name, one of the open
 * session's event comes first. It lasts until the next change. */
const RubixSession *rubix_sessions_find (RubixTimes *times, const char *text, GError **error);

/* @name, with a number after it if a session has it already. */
char *rubix_sessions_make_name (RubixTimes *times, const char *name);

/* Does nothing if there is none with @id. */
void rubix_sessions_open_by_id (RubixTimes *times, gint64 id);

/* Goes from the open session to the latest other one of its event, or to a new one. */
void rubix_sessions_leave_open (RubixTimes *times);
gboolean rubix_sessions_delete_open (RubixTimes *times, GError **error);

/* Takes back the latest removal of solves or of a session, and opens the session that it was in. */
gboolean rubix_sessions_undo_removal (RubixTimes *times, GError **error);
