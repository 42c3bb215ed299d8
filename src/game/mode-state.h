#pragma once

/* What the modes keep in a saved game. @modes has every RubixMode of the game. */

#include "game/mode.h"

/* @current is the one that is on. */
void rubix_modes_save (const GPtrArray *modes, RubixMode *current, RubixRecord *record);

/* Returns the mode that the game was left in, if there is something to resume; or else NULL. */
RubixMode *rubix_modes_restore (const GPtrArray *modes, const RubixRecord *record);
