#pragma once

/* Finds the stages of somebody's solve of a 3×3×3, by CFOP or by Roux. */

#include "solve/lessons/course.h"

#define RUBIX_REVIEW_MAX_MOVES 2000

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
  gboolean follows_method; /* not if its stages all end at once, as in a computer's solution */

  /* The color that it started on, and the shortest cross of that color and of the best one. The
   * crosses begin with the regrip that puts their color at the bottom. */
  guint color, best_color;
  RubixAlgorithm *cross, *best_cross;
} RubixReview;

/* Reviews @moves from @start by @method, or with NULL by the one that fits them better. Refuses
 * other puzzles and methods, too many moves, and a state that cannot be solved. A usual solve takes
 * a few hundredths of a second. */
RubixReview *rubix_review_new (const RubixState *start, const RubixAlgorithm *moves,
                               const char *method, GError **error);

/* The same with NULL for the cases and the crosses, which take most of that time. */
RubixReview *rubix_review_new_brief (const RubixState *start, const RubixAlgorithm *moves,
                                     const char *method, GError **error);
void rubix_review_free (RubixReview *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixReview, rubix_review_free)
