#pragma once

/* Solves a cuboid's corners and middle pieces: on an odd cube as a 3×3×3, and otherwise by the
 * general search. */

#include "search/request.h"
#include "solve/insertion/end.h"

/* Turns of faces that take @core from the request's state to @end. Returns NULL if canceled. */
RubixAlgorithm *rubix_solve_cuboid_core (const RubixSubpuzzle *core, const RubixRequest *request,
                                         const RubixEnd *end);
