#pragma once

/* Solving toward a goal other than the solved puzzle. */

#include "solve/method.h"

/* The request has a goal. The answer has been replayed, and has one step. */
RubixSolution *rubix_method_reach_goal (const RubixMethod *method, const RubixRequest *request,
                                        GError **error);
