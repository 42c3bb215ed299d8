#pragma once

/* Solves the 4×4×4 by its own three phases, and then as a 3×3×3. The last of them pairs all twelve
 * edges at once, from a table that is too large for a list of phases. */

#include "solve/method.h"

/* As for a RubixMethod. It builds the tables first if need be. */
gboolean rubix_four_solve (const RubixRequest *request, RubixSolution *solution, GError **error);

/* The moves of the three phases alone. */
RubixAlgorithm *rubix_four_reduce (const RubixRequest *request, GError **error);
