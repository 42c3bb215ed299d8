#pragma once

#include "engine/puzzle.h"

/* For each cut, the RubixMove of no amount whose layers are the side that people turn: the one
 * away from the center. Turning the other side differs only by how the puzzle ends up held. */
GArray *rubix_blocks_list (const RubixPuzzle *puzzle);
