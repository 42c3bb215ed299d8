#pragma once

/* The general solver for cuboids of any size. */

#include "base/memo.h"
#include "check/decomposition.h"
#include "search/request.h"
#include "solve/insertion/end.h"
#include "solve/solution.h"

/* Adds the steps that take the request's state to @end, which it can reach. @memo keeps the
 * puzzle's RubixClusterMacros. The usual @effort is 1. Fails if canceled. */
gboolean rubix_solve_cuboid (const RubixDecomposition *decomposition, RubixMemo *memo,
                             const RubixRequest *request, const RubixEnd *end, double effort,
                             RubixSolution *solution);
