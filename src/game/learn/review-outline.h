#pragma once

/* A review of a solve as the Learn view lists it, translated. */

#include "scene/palette.h"
#include "solve/review/review.h"

/* A stage of the solve, the moves that were left over, or a cross that there was. */
typedef struct {
  char *title;
  char *turns; /* "7 turns", or "Skipped" */
  char *moves;
  char *cases; /* their names; empty if there are none */
  char *line;  /* the command that plays it on the puzzle; NULL if it has no moves */

  RubixAlgorithm *algorithm;
  guint start; /* how many of the solve's moves come before it */
} RubixReviewRow;

typedef struct {
  char *summary; /* "Solved by CFOP in 58 turns, starting on white." */
  GArray *rows;  /* RubixReviewRows: the solve's own, and then @n_crosses more */
  guint n_crosses;
} RubixReviewOutline;

/* @moves are those that were reviewed. Without them, the row of those left over has only words. */
RubixReviewOutline *rubix_review_outline_new (const RubixReview *review, const RubixPuzzle *puzzle,
                                              const RubixPalette *palette,
                                              const RubixAlgorithm *moves);
void rubix_review_outline_free (RubixReviewOutline *self);

/* The summary, and the rows with their numbers. */
char *rubix_review_outline_to_text (const RubixReviewOutline *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixReviewOutline, rubix_review_outline_free)
