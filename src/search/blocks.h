#pragma once

/* The moves that searches and scrambles use: turns of outer blocks of layers. */

#include "notation/algorithm.h"

/* For each cut, the RubixMove of no amount whose layers are the side that people turn: the one
 * away from the center. Turning the other side differs only by how the puzzle ends up held. */
GArray *rubix_blocks_list (const RubixPuzzle *puzzle);

/* Each of @blocks, turned by each amount that it allows. */
RubixAlgorithm *rubix_blocks_list_turns (const GArray *blocks, const RubixPuzzle *puzzle);
