#pragma once

/* Platonic solids, cut by planes about their face, vertex or edge axes. See docs/puzzles.md.
 * The axes that have cuts come first. The rest have one layer, and rotate the whole puzzle. */

#include "engine/puzzle.h"

extern const RubixShape rubix_polyhedron_shape;
