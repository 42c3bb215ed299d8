#pragma once

/* A result is what a solve or an average counts as: hundredths of a second, penalty included. */

#include <glib.h>

typedef gint32 RubixResult;

/* These sort after every time. */
#define RUBIX_RESULT_DNF (G_MAXINT32 - 1)
#define RUBIX_RESULT_NONE G_MAXINT32 /* there are too few solves */

/* A penalty is milliseconds, which are a multiple of the first of these; or it is the second. */
#define RUBIX_PENALTY_PLUS_TWO 2000
#define RUBIX_PENALTY_DNF (-1)

#define RUBIX_MAX_TIME_HOURS 100
#define RUBIX_MAX_TIME (RUBIX_MAX_TIME_HOURS * 3600000U)
#define RUBIX_MAX_PENALTY (16 * RUBIX_PENALTY_PLUS_TWO)

/* What the timer showed, in milliseconds, and what the judge adds. */
typedef struct {
  guint32 time;
  gint32 penalty;
} RubixTiming;

/* Whether both are within their limits. Another timer's penalty may be any number up to ours. */
gboolean rubix_timing_is_valid (RubixTiming self);
RubixResult rubix_timing_get_result (RubixTiming self);

/* "12.34", "1:02.03", "1:02:03.45" or "DNF", and "–" for no result. */
char *rubix_result_to_text (RubixResult self);

/* The same for a span of time. */
char *rubix_milliseconds_to_text (guint32 milliseconds);

/* The same with a mark for each penalty, which the number includes: "14.34+" and "DNF(12.34)". */
char *rubix_timing_to_text (RubixTiming self);

/* Reads those forms with any number of decimals, and whatever else people type for a time: "12,34",
 * "12.34+2", "1:02.3 dnf". Digits alone are read as a stopwatch shows them, so "1234" is 12.34;
 * one or two are refused, since they might as well be seconds. Only a DNF may have no time. */
gboolean rubix_timing_parse (const char *text, RubixTiming *timing, GError **error);
