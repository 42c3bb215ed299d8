#pragma once

/* An attempt is a solve by hand: the turns made since a scramble or a given state, and the time
 * since the first of them. It is read from the history, so it follows undo and outlasts the
 * program. Any edit but the user's own moves ends it. */

#include "store/history.h"

/* The clock stops this long after the latest move, and goes on with the next. A game that is left
 * alone therefore neither gathers time nor wakes the processor. */
#define RUBIX_ATTEMPT_MAX_PAUSE (30 * G_TIME_SPAN_SECOND)

typedef struct {
  guint turns; /* without rotations; 0 if there is no attempt */
  GTimeSpan time;
  gboolean running, solved;
} RubixAttempt;

/* @now is in microseconds since 1970, like the edits' times. */
RubixAttempt rubix_attempt_find (const RubixHistory *history, gint64 now);

/* "0:12 · 7 turns", or "Solved in 0:42.3 with 58 turns". NULL if there is no attempt. */
char *rubix_attempt_describe (const RubixAttempt *self);
