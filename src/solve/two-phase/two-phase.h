#pragma once

#include "solve/method.h"

/* Solves the 3×3×3 in at most 21 face turns. */
extern const RubixMethod rubix_two_phase_method;
