#pragma once

/* The 3×3×3 within a larger cube: its corners, and the stickers in the middle of each row. */

#include "solve/two-phase/two-phase.h"

RubixState *rubix_inner_cube_read (const RubixState *state);

/* Face turns of the 3×3×3 as those of @puzzle. */
RubixAlgorithm *rubix_inner_cube_widen (const RubixAlgorithm *moves, const RubixPuzzle *puzzle);
