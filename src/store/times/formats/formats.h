#pragma once

/* The files of other timers. docs/times-files.md describes them. */

#include "store/times/session.h"

#define RUBIX_MAX_IMPORTED_SOLVES 1000000

/* The RubixSessionLogs in @text, whose format is told by its content. Sessions that it does not
 * name are called @name. A refusal names the line. */
GPtrArray *rubix_times_parse (const char *text, const char *name, GError **error);

/* The same for a file, which errors name. */
GPtrArray *rubix_times_load (const char *path, GError **error);

typedef enum {
  RUBIX_TIMES_CSTIMER,
  RUBIX_TIMES_CSV,
} RubixTimesFormat;

GString *rubix_times_to_text (const GPtrArray *logs, RubixTimesFormat format);
