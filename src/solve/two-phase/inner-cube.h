#pragma once

/* Lets a larger cube be finished as a 3×3×3, made of its corners and the stickers in the middle of
 * each row. */

#include "solve/two-phase/two-phase.h"

RubixState *rubix_inner_cube_read (const RubixState *state);

/* Face turns of the 3×3×3 as those of @puzzle. */
RubixAlgorithm *rubix_inner_cube_widen (const RubixAlgorithm *moves, const RubixPuzzle *puzzle);
