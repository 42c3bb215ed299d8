#pragma once

/* The shortest cross of a 3×3×3, in turns of its faces. No shorter one of its color exists. */

#include "search/request.h"
#include "solve/solution.h"

/* The first stage of CFOP's own lesson, on the request's first color, which must be given: any
 * regrip that puts that color at the bottom, and then the cross. It has no steps if the cross is
 * there already, or if the request is canceled. The state must be one that can be solved. */
RubixSolution *rubix_cross_find (const RubixRequest *request);
