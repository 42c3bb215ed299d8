#pragma once

/* Reads a goal as people give it: by its name, or as state text, in which a question mark stands
 * for a sticker that does not matter. */

#include "check/state-text.h"
#include "notation/reading.h"
#include "search/goal/goal.h"

/* *@goal receives the goal for @state, which is NULL for solved. If the text uses the symbols of
 * @alphabet, they mean the same colors as there. @alphabet and @reading may be NULL. */
gboolean rubix_goal_parse (const char *text, const RubixState *state, const RubixAlphabet *alphabet,
                           RubixReading *reading, RubixGoal **goal, GError **error);
