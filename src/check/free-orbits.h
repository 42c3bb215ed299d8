#pragma once

/* An orbit of a subpuzzle is free if every 3-cycle of its pieces, however they are twisted, can be
 * made without disturbing the other orbits. */

#include "theory/subpuzzle.h"

/* For each orbit, whether it is proven free. Takes moments, and finds no moves. */
gboolean *rubix_prove_free_orbits (const RubixSubpuzzle *sub);
