#pragma once

/* Where front ends call a solver. */

#include "solve/method.h"

/* As rubix_method_run(), for a request that may have a goal. Reaching one takes the registry's
 * help, so a solver that finishes with another calls that function instead. */
RubixSolution *rubix_method_solve (const RubixMethod *self, const RubixRequest *request,
                                   GError **error);
