#pragma once

/* Spends a request's time on trials for a shorter solution, on all of its threads. Solutions are
 * compared in turns of outer blocks on a cuboid, and in moves on any other puzzle. */

#include "search/request.h"

typedef struct {
  guint number;              /* from 0; each is given out once, so it can seed a generator */
  guint bound;               /* the length of the best solution so far */
  gint64 time_left;          /* in microseconds */
  GCancellable *cancellable; /* canceled when the time is up, and when the request is */
} RubixTrial;

/* How many times as long as @duration, in microseconds, the trial had best take. This leaves room
 * for a bad guess, and for smaller trials after it. */
static inline double
rubix_trial_get_scale (const RubixTrial *self, gint64 duration)
{
  return 0.45 * (double) self->time_left / (double) MAX (duration, 1);
}

/* Returns a solution of any length, or NULL. Runs on several threads at once. */
typedef RubixAlgorithm *RubixTrialFunc (const RubixTrial *trial, gpointer data);

/* Returns the shortest of @first and the trials' solutions, and reports the best so far as the
 * time passes. It stops at one that meets the request's bound, when told to settle, or once the
 * request's time has passed since the monotonic time @start. So without a time it makes no trial.
 * Returns NULL if the request is canceled. */
RubixAlgorithm *rubix_improve (const RubixRequest *request, gint64 start,
                               const RubixAlgorithm *first, RubixTrialFunc *func, gpointer data);

/* Whether the request has a bound, and @moves are within it. */
gboolean rubix_request_is_satisfied (const RubixRequest *request, const RubixAlgorithm *moves);
