#pragma once

#include "solve/method.h"

/* The 3×3×3 by orientation tables and conjugated 3-cycles, as a demonstration of group theory. */
extern const RubixMethod rubix_cycles_method;
