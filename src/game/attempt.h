#pragma once

/* An attempt is a solve by hand: the turns made since a scramble or a given state, and the time
 * since the first of them. It is read from the history, so it follows undo and outlasts the
 * program. Any edit but the user's own moves ends it. */

#include "store/history.h"

/* The clock is shown for this long after each move. A game that is left alone does not wake the
 * processor after that. */
#define RUBIX_ATTEMPT_SHOWN (30 * G_TIME_SPAN_SECOND)

/* A pause this long is a break rather than thought, and is left out of the time. */
#define RUBIX_ATTEMPT_BREAK (10 * G_TIME_SPAN_MINUTE)

typedef struct {
  guint turns; /* without rotations; 0 if there is no attempt */
  GTimeSpan time;
  gboolean ticking, solved;
} RubixAttempt;

/* @now is in microseconds since 1970, like the edits' times. */
RubixAttempt rubix_attempt_find (const RubixHistory *history, gint64 now);

/* "0:12 · 7 turns", "7 turns" or "Solved in 0:42.3 with 58 turns". NULL if there is no attempt. */
char *rubix_attempt_describe (const RubixAttempt *self);
