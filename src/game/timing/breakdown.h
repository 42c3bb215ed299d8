#pragma once

/* A solve in stages. They are found in its moves, or else are the phases that it was imported with.
 */

#include "engine/puzzle.h"
#include "store/times/session.h"

typedef struct {
  char *title;    /* translated */
  guint32 time;   /* in milliseconds */
  guint32 pauses; /* the part of that in which nothing turned for a while */
  guint first_move, n_moves;
  guint n_turns; /* its moves without the rotations */
} RubixSolveStage;

typedef struct {
  GArray *stages;     /* RubixSolveStages; none if the solve has neither moves nor phases */
  gboolean has_moves; /* if not, the stages have only a title and a time */
} RubixBreakdown;

RubixBreakdown *rubix_breakdown_new (const RubixPuzzle *puzzle, const RubixTimedSolve *solve);
void rubix_breakdown_free (RubixBreakdown *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixBreakdown, rubix_breakdown_free)
