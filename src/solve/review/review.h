#pragma once

/* Finds the stages of somebody's solve of a 3×3×3, by CFOP or by Roux. */

#include "solve/lessons/course.h"

typedef struct {
  const RubixStage *stage;
  RubixAlgorithm *moves; /* none if it was skipped */
  guint start;           /* how many moves come before it */
  guint n_turns;
  GPtrArray *cases; /* the library's RubixCases that it met, in order */
} RubixReviewedStage;

typedef struct {
  const char *method; /* "cfop" or "roux" */
  GArray *stages;     /* each RubixReviewedStage that was finished */
  guint n_left_over;  /* moves after those */
  gboolean is_solved;

  /* The color that it started on, and the shortest cross of that color and of the best one. The
   * crosses are made from the scrambled state as it is held. */
  guint color, best_color;
  RubixAlgorithm *cross, *best_cross;
} RubixReview;

/* Reviews @moves from @start by @method, or with NULL by the one that fits them better. Refuses
 * other puzzles and methods, and a state that cannot be solved. Takes a few milliseconds. */
RubixReview *rubix_review_new (const RubixState *start, const RubixAlgorithm *moves,
                               const char *method, GError **error);
void rubix_review_free (RubixReview *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixReview, rubix_review_free)
