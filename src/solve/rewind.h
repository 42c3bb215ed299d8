#pragma once

/* Solves by undoing the moves that were made. This is not a RubixMethod, since those see only
 * colors. */

#include "solve/solution.h"

#define RUBIX_REWIND "rewind"

/* Undoes @moves, which led from a solved puzzle to @state. The result is verified. */
RubixSolution *rubix_rewind (const RubixState *state, const RubixAlgorithm *moves, GError **error);
