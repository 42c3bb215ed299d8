#pragma once

/* A tip is a piece that is a whole layer, and rides on the one piece beneath it: the Pyraminx's
 * tips, and all but one cube of a 1×1×N. Only the cut between the two can make them disagree, so
 * tips need no search and no room in a table. */

#include "solve/solution.h"

typedef struct {
  guint piece, carrier;
  RubixMove move; /* one step of the tip and whatever rides on it */
} RubixTip;

/* The puzzle's RubixTips, the outer ones of each stack first. */
GArray *rubix_tips_list (const RubixPuzzle *puzzle);

/* For each piece, whether it is one of @tips. */
gboolean *rubix_tips_mark (const GArray *tips, const RubixPuzzle *puzzle);

/* The turns that make each tip agree with its carrier, as far as any do. */
RubixAlgorithm *rubix_tips_align (const GArray *tips, const RubixState *state);

/* The turns of tips that make @state into @goal, or NULL if none do. */
RubixAlgorithm *rubix_tips_match (const GArray *tips, const RubixState *state,
                                  const RubixState *goal);

/* Adds @turns of tips to @solution, as a step. */
void rubix_tips_add_step (RubixSolution *solution, const RubixAlgorithm *turns);
