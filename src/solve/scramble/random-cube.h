#pragma once

/* Uniformly random states of cubes, for competition scrambles. */

#include "check/solvable.h"

/* A state of a cube, taken apart and put together at random until it can be solved.
 * All the states that turns can reach are equally likely. */
RubixState *rubix_random_cube_new (const RubixPuzzle *puzzle, GRand *random);
