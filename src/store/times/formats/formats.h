#pragma once

/* The files of other timers. docs/times-files.md describes them. */

#include "store/times/formats/import-limits.h"
#include "store/times/session.h"

/* The RubixSessionLogs in @text, which is as rubix_text_load() gives it, and whose format is told
 * by its content. Sessions that it does not name are called @name. A refusal names the line. */
GPtrArray *rubix_times_parse (const char *text, const char *name, GError **error);

/* The same for a file, which errors name. */
GPtrArray *rubix_times_load (const char *path, GError **error);

/* The same, with the @name and the @event for sessions that lack them; either may be NULL. *@note
 * receives a sentence if the file has puzzles that Rubix lacks. */
GPtrArray *rubix_times_load_full (const char *path, const char *name, const char *event,
                                  char **note, GError **error);

typedef enum {
  RUBIX_TIMES_CSTIMER,
  RUBIX_TIMES_CSV,
} RubixTimesFormat;

/* Leaves out empty sessions, and ends with a line end. */
GString *rubix_times_to_text (const GPtrArray *logs, RubixTimesFormat format);
