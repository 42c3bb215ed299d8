#pragma once

/* The fast method for cubes of five or more layers. */

#include "solve/method.h"

extern const RubixMethod rubix_big_cube_method;
