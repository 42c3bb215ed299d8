#pragma once

/* What the readers of all formats share: the sessions found so far, and the first fault. A reader
 * stops by itself once there is a fault, so its steps need not each be checked. */

#include <glib/gi18n.h>

#include "store/times/session.h"

/* The end of the year 9999, in milliseconds since 1970. */
#define RUBIX_MAX_DATE G_GINT64_CONSTANT (253402300799999)

typedef struct {
  const char *text;
  const char *name, *event; /* for the sessions that the file says nothing of */
  const char *source;       /* the format's name, once it is known */
  GPtrArray *logs;          /* the RubixSessionLogs */
  GHashTable *logs_by_key;
  GHashTable *events; /* by the words that the file has for them */
  GPtrArray *unknown; /* those words that stand for no puzzle of ours */
  GTimeZone *zone;    /* for dates that have none */
  gboolean has_local_dates;
  guint n_solves;
  guint n_built; /* puzzles, to see whether their names are right */

  /* Where the reader is, for messages. Each counts from 1, and is 0 outside of any. */
  guint session, solve;
  GError *error;
} RubixImporter;

void rubix_importer_init (RubixImporter *self, const char *text, const char *name,
                          const char *event);
void rubix_importer_clear (RubixImporter *self);

/* Records a fault in the line that has @at, unless there is one already. Returns FALSE. */
gboolean rubix_importer_refuse (RubixImporter *self, const char *at, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* The same for a @value that is not what its place calls for. @complaint is to be translated, and
 * has a %s for the value. */
gboolean rubix_importer_refuse_value (RubixImporter *self, const char *at, const char *complaint,
                                      const char *value);
gboolean rubix_importer_refuse_limit (RubixImporter *self, const char *at, const char *cause);

#define RUBIX_NOT_A_TIME N_ ("“%s” is not a time of up to 100 hours")
#define RUBIX_NOT_A_PENALTY N_ ("“%s” is not a penalty")
#define RUBIX_NOT_A_DATE N_ ("“%s” is not a date")

/* The session that a reader knows by @key. A new one is called after the file, and has the default
 * event. NULL past the limit. */
RubixSessionLog *rubix_importer_get_log (RubixImporter *self, const char *at, const char *key);

/* Takes over @solve. */
void rubix_importer_add (RubixImporter *self, const char *at, RubixSessionLog *log,
                         RubixTimedSolve *solve);

/* The event that @type stands for: a word of any timer, or one of our own. NULL if there is none,
 * which is noted. */
const char *rubix_importer_find_event (RubixImporter *self, const char *type);

/* Gives @log the @name, unless that is NULL or empty, and the event of @type. Where a timer's
 * session mixes puzzles, one without an event of its own gets its type into its name, which keeps
 * it apart. */
void rubix_importer_label (RubixImporter *self, RubixSessionLog *log, const char *name,
                           const char *type);

/* Gives @log those of the space-separated @cases that the library has for its puzzle. */
void rubix_session_log_set_cases (RubixSessionLog *log, const char *cases);

/* Solves with the same date keep their order. */
void rubix_session_log_sort_by_start (RubixSessionLog *log);
void rubix_session_log_sort_by_end (RubixSessionLog *log);

void rubix_timed_solve_add_split (RubixTimedSolve *solve, guint32 time);

/* When a solve that took @time began, if it ended at the date @end. */
gint64 rubix_date_get_start (gint64 end, guint32 time);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RubixImporter, rubix_importer_clear)
