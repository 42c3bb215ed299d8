#pragma once

/* The relative state has each piece of a state in the colors of the place where a goal wants it.
 * Moves that solve it take the state to the goal, in some grip, provided that no two pieces look
 * alike and the puzzle cannot be solved into its mirror image. */

#include "engine/state.h"

/* Whether that holds for @puzzle. */
gboolean rubix_puzzle_has_relative_states (const RubixPuzzle *puzzle);

/* NULL if @goal has other pieces than @state. Look-alikes are paired in any way. */
RubixState *rubix_state_relate (const RubixState *state, const RubixState *goal);
