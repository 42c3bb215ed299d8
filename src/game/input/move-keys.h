#pragma once

/* Which keys make a move. */

#include "engine/puzzle.h"
#include "game/input/key-map.h"

/* The labels of the fewest keys that make @move, in the order to press them: "w then Shift+R". NULL
 * if no keys do. */
char *rubix_key_map_spell_move (const RubixKeyMap *self, const RubixPuzzle *puzzle, RubixMove move);
