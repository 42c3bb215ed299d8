#pragma once

/* The solvers of large puzzles take many moves even where a few would do. This finds those few, in
 * tenths of a second: up to five or six on a 4×4×4, and fewer as the puzzle grows. */

#include "search/request.h"

/* Turns of outer blocks that take the request's state to its goal, in some grip. NULL if there are
 * none within reach, which proves nothing. */
RubixAlgorithm *rubix_shortcut_find_outer (const RubixRequest *request);

/* The same with turns of any block of layers. */
RubixAlgorithm *rubix_shortcut_find (const RubixRequest *request);
