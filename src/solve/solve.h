#pragma once

/* Where front ends call a solver. */

#include "solve/method.h"

/* As rubix_method_run(), for a request that may have a goal. It looks for a shortcut first, and
 * merges the moves where steps meet. A solver that finishes with another calls that function. */
RubixSolution *rubix_method_solve (const RubixMethod *self, const RubixRequest *request,
                                   GError **error);
