#pragma once

/* How the trainer's cases have gone, and which to ask for next. */

#include "game/timing/times.h"
#include "solve/lessons/library/library.h"

typedef struct {
  const RubixCaseSet *set;
  const RubixCase *row;
  guint n_solves, n_missed; /* a miss is a DNF, or a solve whose algorithm was looked up first */
  RubixResult best, recent; /* the mean of its latest few finished solves; or RUBIX_RESULT_NONE */
  gint64 latest;            /* when it was last solved or missed, or RUBIX_NO_DATE */
  double weight;            /* its share of the coming scrambles; together they make 1 */
} RubixCaseRecord;

/* A RubixCaseRecord for each case that the open session trains, in the library's order. */
GArray *rubix_case_records_list (RubixTimes *times);
