#pragma once

/* The moves that searches and scrambles use: turns of outer blocks of layers. */

#include "notation/algorithm.h"

/* For each cut, the RubixMove of no amount whose layers are the side that people turn: the one
 * away from the center. Turning the other side differs only by how the puzzle ends up held. */
GArray *rubix_blocks_list (const RubixPuzzle *puzzle);

/* The generators that a search uses unless it is given others, as RubixAlgorithms. For a goal in
 * the present grip, @both_sides adds the other side of each cut through the center. */
GPtrArray *rubix_blocks_list_generators (const RubixPuzzle *puzzle, gboolean both_sides);

/* One step of each of @blocks, as RubixAlgorithms. */
GPtrArray *rubix_blocks_to_generators (const GArray *blocks, const RubixPuzzle *puzzle);

/* Each of @blocks, turned by each amount that it allows. */
RubixAlgorithm *rubix_blocks_list_turns (const GArray *blocks, const RubixPuzzle *puzzle);
