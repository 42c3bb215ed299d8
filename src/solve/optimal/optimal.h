#pragma once

#include "solve/method.h"

/* Solves the 3×3×3 in the fewest face turns, and proves it. */
extern const RubixMethod rubix_optimal_method;
