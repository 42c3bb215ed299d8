#pragma once

/* The 4×4×4's solver, as a method and for scrambles. */

#include "solve/method.h"

/* Solves the 4×4×4 in turns of outer blocks, by reducing it to a 3×3×3. */
extern const RubixMethod rubix_reduction_method;

/* Moves that depend on @state alone, whatever the cache, threads or processor. @request brings
 * cancellation and progress. */
RubixAlgorithm *rubix_reduction_solve_repeatably (const RubixState *state,
                                                  const RubixRequest *request, GError **error);
