#pragma once

/* The input of every solver: what to solve, within which limits, and where progress goes. */

#include <gio/gio.h>

#include "notation/algorithm.h"
#include "search/goal/goal.h"

/* How far a long search has come. Its pointers last only for the call that brings it. */
typedef struct {
  const char *activity;       /* translated, as in "Searching at depth 17" */
  double fraction;            /* from 0 to 1, or negative if there is no telling */
  const RubixAlgorithm *best; /* the shortest solution so far, or NULL */
} RubixProgress;

/* May be called on any thread, but never on two at once. */
typedef void RubixProgressFunc (const RubixProgress *progress, gpointer user_data);

/* What a method is asked to do. Zero stands for the default in every field but @state. */
typedef struct {
  const RubixState *state;
  const RubixGoal *goal; /* instead of a solved puzzle */

  gboolean bounded; /* stop at the first solution of at most @max_length moves */
  guint max_length;
  guint time_ms; /* keep improving for this long */
  guint threads;
  guint memory_mib;

  /* For lessons: each color as rubix_rgb_get_name() calls it, and the one to start on, which is
   * RUBIX_NONE for the best. */
  const char *color_names[RUBIX_MAX_FACES];
  guint first_color;
  GHashTable *own_algorithms; /* the learner's, as text by the names of their cases */

  GCancellable *cancellable;
  GCancellable *settle; /* canceling this ends the search with its best so far */
  RubixProgressFunc *progress_func;
  gpointer progress_data;
} RubixRequest;

static inline void
rubix_request_report (const RubixRequest *self, const RubixProgress *progress)
{
  if (self->progress_func != NULL)
    self->progress_func (progress, self->progress_data);
}
