#pragma once

/* Kociemba's two-phase algorithm, as a method and for scrambles. */

#include "solve/method.h"

/* Solves the 3×3×3 in at most 21 face turns. */
extern const RubixMethod rubix_two_phase_method;

/* At most 21 face turns that depend on @state alone, whatever the cache, threads or processor.
 * Refuses a state that cannot be solved. */
RubixAlgorithm *rubix_two_phase_solve_repeatably (const RubixState *state,
                                                  GCancellable *cancellable, GError **error);
