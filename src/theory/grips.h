#pragma once

/* A grip is one of the ways to hold a puzzle. */

#include "notation/algorithm.h"

/* For each grip, a RubixAlgorithm of the fewest rotations that lead to it. The first is empty. */
GPtrArray *rubix_grips_list (const RubixPuzzle *puzzle);

/* @state as a RubixState in each of those grips. */
GPtrArray *rubix_grips_hold (const RubixState *state);

/* The rotations that take @state, after @moves, to @goal. NULL if there are none. */
RubixAlgorithm *rubix_grips_find (const RubixState *state, const RubixAlgorithm *moves,
                                  const RubixState *goal);
