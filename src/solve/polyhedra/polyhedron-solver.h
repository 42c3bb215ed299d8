#pragma once

/* The general solver for every puzzle that is not a cuboid. */

#include "base/memo.h"
#include "solve/insertion/end.h"
#include "solve/polyhedra/orbit-order.h"
#include "solve/solution.h"

/* Adds a step that takes the request's state to whichever of the @ends (RubixEnd) is nearest.
 * @memo keeps the puzzle's RubixOrbitOrder. Fails if canceled. */
gboolean rubix_solve_polyhedron (const RubixDecomposition *decomposition, RubixMemo *memo,
                                 const RubixRequest *request, const GArray *ends,
                                 RubixSolution *solution);
