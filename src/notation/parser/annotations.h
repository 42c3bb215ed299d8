#pragma once

/* Annotations are whatever comes with pasted moves and is not moves: line numbers, labels, times,
 * quotation marks, arrows and the syntax of a list. */

#include "engine/puzzle.h"
#include "notation/reading.h"
#include "notation/span.h"

/* Overwrites them in @text with spaces, byte for byte, so that every move keeps its offset.
 * Comments stay. Returns the first annotation that would make no sense without moves, or an empty
 * span. */
RubixSpan rubix_annotations_erase (char *text, const RubixPuzzle *puzzle, RubixReading *reading);
