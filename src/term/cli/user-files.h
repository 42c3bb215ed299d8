#pragma once

/* The verbs read the user's preferences and progress, and never write them. A fault in either file
 * is no reason to stop. */

#include "scene/palette.h"
#include "store/learning.h"

/* With @tell, a fault is reported on standard error. */
RubixPalette rubix_user_load_palette (const RubixPuzzle *puzzle, gboolean tell);
RubixLearning *rubix_user_load_learning (void);
