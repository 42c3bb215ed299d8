#pragma once

#include "solve/method.h"

/* A state of a cube, taken apart and put together at random until @method's check lets it pass.
 * All the states that turns can reach are equally likely. */
RubixState *rubix_random_cube_new (const RubixPuzzle *puzzle, const RubixMethod *method,
                                   GRand *random);
