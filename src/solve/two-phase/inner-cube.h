#pragma once

/* Lets a cube be solved as a smaller one, each of whose layers stands for a block of layers. */

#include "solve/two-phase/two-phase.h"

/* The cube with this @side, of 3 to 5, in which @depth layers of @state make each face. The next
 * layer is a slice of a 4×4×4 or 5×5×5, and the rest are the middle. One layer is read for each. */
RubixState *rubix_inner_cube_read_at (const RubixState *state, guint side, guint depth);

/* @moves of that cube as those of @puzzle. */
RubixAlgorithm *rubix_inner_cube_widen_at (const RubixAlgorithm *moves, guint side, guint depth,
                                           const RubixPuzzle *puzzle);

/* The same for the 3×3×3 of the corners, and of the stickers in the middle of each row. */
static inline RubixState *
rubix_inner_cube_read (const RubixState *state)
{
  return rubix_inner_cube_read_at (state, 3, 1);
}

static inline RubixAlgorithm *
rubix_inner_cube_widen (const RubixAlgorithm *moves, const RubixPuzzle *puzzle)
{
  return rubix_inner_cube_widen_at (moves, 3, 1, puzzle);
}
