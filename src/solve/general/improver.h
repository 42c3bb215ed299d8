#pragma once

/* Spends a request's time on attempts at a shorter solution, on all of its threads. Solutions are
 * compared in turns of outer blocks on a cuboid, and in moves on any other puzzle. */

#include "search/request.h"

typedef struct {
  guint number;              /* from 0; each is given out once, so it can seed a generator */
  guint bound;               /* the length of the best solution so far */
  gint64 time_left;          /* in microseconds */
  GCancellable *cancellable; /* canceled when the time is up, and when the request is */
} RubixAttempt;

/* Returns a solution of any length, or NULL. Runs on several threads at once. */
typedef RubixAlgorithm *RubixAttemptFunc (const RubixAttempt *attempt, gpointer data);

/* Returns the shortest of @first and the attempts' solutions, and reports each that is shorter than
 * those before. It stops at one that meets the request's bound, or once the request's time has
 * passed since the monotonic time @start. So without a time it makes no attempt. Returns NULL if
 * the request is canceled. */
RubixAlgorithm *rubix_improve (const RubixRequest *request, gint64 start,
                               const RubixAlgorithm *first, RubixAttemptFunc *func, gpointer data);

/* Whether the request has a bound, and @moves are within it. */
gboolean rubix_request_is_satisfied (const RubixRequest *request, const RubixAlgorithm *moves);
