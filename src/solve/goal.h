#pragma once

/* Reaching a given state instead of the solved one, with any method. */

#include "solve/method.h"

/* Solves toward the request's goal, which may end up in any grip. */
RubixSolution *rubix_method_reach_goal (const RubixMethod *method, const RubixRequest *request,
                                        GError **error);
