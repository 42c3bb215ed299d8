#pragma once

/* A session is a named list of solves of one event. */

#include "store/times/result.h"

#define RUBIX_NO_DATE 0

/* The event of a file that names none. */
#define RUBIX_DEFAULT_EVENT "333"

/* Its text is valid UTF-8, and is otherwise as the user or the file gave it. */
typedef struct {
  gint64 id; /* 0 until it is stored. A session's solves are in the order of their ids */
  RubixTiming timing;
  gint64 start;             /* in milliseconds since 1970, or RUBIX_NO_DATE */
  char *scramble, *comment; /* never NULL */
  char *moves;              /* "U'@700 R'@1500", in milliseconds from the start; or NULL */
  GArray *splits;           /* the guint32 time at which each phase but the last ended; or NULL */
  char *case_name;          /* the library's case that was trained, or NULL */
  gboolean had_help;        /* its algorithm was looked up first */
} RubixTimedSolve;

/* With an empty scramble and comment where those are NULL. */
RubixTimedSolve *rubix_timed_solve_new (RubixTiming timing, gint64 start, const char *scramble,
                                        const char *comment);
void rubix_timed_solve_free (RubixTimedSolve *self);

typedef struct {
  gint64 id; /* 0 until it is stored */
  char *name;
  char *event; /* the id of an event, or the catalog's name of a puzzle that has none */
  char *cases; /* the sets and cases that it trains, with spaces between them; or NULL */
  gint64 used; /* when it was last chosen or timed in, in milliseconds since 1970; or 0 */
  guint n_solves;
} RubixSession;

RubixSession *rubix_session_new (const char *name, const char *event);
RubixSession *rubix_session_copy (const RubixSession *self);
void rubix_session_free (RubixSession *self);

/* A session with its solves, on the way from or to a file. */
typedef struct {
  RubixSession *session;
  GPtrArray *solves;        /* RubixTimedSolves, in the session's order */
  const char *source;       /* a static name of the format that it was read from, or NULL */
  gboolean is_unnamed;      /* the file has no name for it, so it is called after the file */
  gboolean has_local_dates; /* the file names no time zone, so they may be hours off */
} RubixSessionLog;

/* Takes over @session. */
RubixSessionLog *rubix_session_log_new (RubixSession *session, const char *source);
void rubix_session_log_free (RubixSessionLog *self);

/* What importing the logs of a file did. */
typedef struct {
  guint n_added, n_known; /* solves */
  guint n_new_sessions;
  gint64 session; /* the one that gained the most solves, or 0 */
} RubixImportCounts;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixTimedSolve, rubix_timed_solve_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixSession, rubix_session_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixSessionLog, rubix_session_log_free)
