#pragma once

/* Moves come with much that is not moves: numbers and labels, times, quotation marks, arrows, the
 * syntax of a list, the names of stages. */

#include "notation/reading.h"
#include "notation/script.h"

/* Overwrites all that in @text with spaces, byte for byte, so that every move keeps its place.
 * Comments stay. Returns the first thing erased that would make no sense without moves, if any. */
RubixSpan rubix_decoration_erase (char *text, const RubixPuzzle *puzzle, RubixReading *reading);
