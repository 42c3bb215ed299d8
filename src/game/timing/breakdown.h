#pragma once

/* A solve in stages. They are found in its moves, or else are the phases that it was imported with.
 * A trainer's case is one stage, and so is a solve that follows no method that Rubix teaches.
 *
 * A stage ends with its last turn, and the last one with the solve, so their times add up to the
 * solve's without its penalty. A pause is a gap of more than RUBIX_PAUSE_MS between two turns, and
 * counts in full for the stage of the later one. So a stage has the look before its first turn, and
 * a rotation does not end a pause. */

#include "game/timing/timed-moves.h"

#define RUBIX_PAUSE_MS 500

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
  RubixSolveStage total;
} RubixBreakdown;

RubixBreakdown *rubix_breakdown_new (const RubixPuzzle *puzzle, const RubixTimedSolve *solve);

/* The same with @moves that have been read from @solve. */
RubixBreakdown *rubix_breakdown_new_for_moves (const RubixTimedSolve *solve,
                                               const RubixTimedMoves *moves);
void rubix_breakdown_free (RubixBreakdown *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixBreakdown, rubix_breakdown_free)
