#pragma once

/* The solvers that reduce a 4×4×4 or a 5×5×5 to a 3×3×3. */

#include "solve/method.h"

/* Solves the 4×4×4 in turns of outer blocks, by reducing it to a 3×3×3. */
extern const RubixMethod rubix_reduction_method;

/* Whether the tables for the cube with this @side, 4 or 5, can be had without building them. */
gboolean rubix_reduction_is_ready (guint side);

/* The bytes of those that the cache lacks. */
gsize rubix_reduction_measure_missing (guint side);

/* Only the cancellable, the progress and the threads of @request count. */
gboolean rubix_reduction_prepare (guint side, const RubixRequest *request, GError **error);

/* Adds the steps for a solvable 4×4×4 or 5×5×5, after building its tables if need be. */
gboolean rubix_reduction_solve (const RubixRequest *request, RubixSolution *solution,
                                GError **error);

/* The moves that reduce it to a 3×3×3, and no more. They depend on the state and the effort alone.
 * The usual effort is 100, and the 4×4×4 has no other. */
RubixAlgorithm *rubix_reduction_reduce (const RubixRequest *request, guint effort_percent,
                                        GError **error);

/* Solves a 4×4×4 by moves that depend on @state alone, whatever the cache, threads or processor.
 * @request brings cancellation and progress. */
RubixAlgorithm *rubix_reduction_solve_repeatably (const RubixState *state,
                                                  const RubixRequest *request, GError **error);
