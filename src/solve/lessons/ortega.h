#pragma once

#include "solve/method.h"

/* The 2×2×2 in three stages: a face, the opposite face, and both layers at once. */
extern const RubixMethod rubix_ortega_method;
