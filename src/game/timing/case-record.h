#pragma once

/* How the trainer's cases have gone, and which to ask for next. */

#include "game/timing/times.h"
#include "solve/lessons/library/library.h"

typedef struct {
  const RubixCaseSet *set;
  const RubixCase *row;
  guint n_solves, n_missed; /* a miss is a DNF, or a solve whose algorithm was looked up first */
  guint n_recent_misses;    /* among its latest few solves */
  RubixResult best, recent; /* the mean of its latest few finished solves; or RUBIX_RESULT_NONE */
  gint64 latest;            /* when it was last solved or missed, or RUBIX_NO_DATE */
  double weight;            /* its share of the coming scrambles; together they make 1 */
} RubixCaseRecord;

/* Reads sets and cases as people type them, and returns their names as a session has them. They
 * must be of one puzzle, whose name @puzzle receives. */
char *rubix_cases_read (const char *text, const char **puzzle, GError **error);

/* A RubixCaseRecord for each case that the open session trains, in the library's order. */
GArray *rubix_case_records_list (RubixTimes *times);

/* Gives more weight to the slow, the missed, the long unseen and the new. @now is a date. */
void rubix_case_records_weigh (GArray *records, gint64 now);

/* One of @records, by their weights. Among three or more, it is not that of @previous. */
const RubixCaseRecord *rubix_case_records_draw (const GArray *records, const RubixCase *previous,
                                                GRand *random);
