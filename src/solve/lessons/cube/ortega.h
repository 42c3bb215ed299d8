#pragma once

/* The two sets of cases in Ortega's method: for orienting the top face, and for permuting both
 * layers. Those of the second are lined up by turns of U and D. */

#include "solve/lessons/case.h"

extern const RubixCase rubix_ortega_oll_cases[], rubix_ortega_pbl_cases[];
