#pragma once

/* Chooses a whole state for a goal in which some stickers do not matter. */

#include "search/goal/goal.h"

/* A state with the pieces of @state that meets the pattern of @goal and can be solved. NULL if some
 * hundreds of random ones had none among them. */
RubixState *rubix_goal_complete (const RubixGoal *goal, const RubixState *state);
