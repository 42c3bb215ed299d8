#pragma once

/* What a puzzle's colors cannot tell apart. */

#include "engine/puzzle.h"

/* Whether two pieces could change places without changing any color, as a 4×4×4's centers can. */
gboolean rubix_puzzle_has_look_alikes (const RubixPuzzle *puzzle);

/* Without a piece that differs from its mirror image, a puzzle may be solved into its own. */
gboolean rubix_puzzle_has_handed_piece (const RubixPuzzle *puzzle);
