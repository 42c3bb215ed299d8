#pragma once

/* State text that may have mistakes and gaps in it, to be shown and mended rather than refused. */

#include "engine/state-text.h"
#include "solve/check/inventory.h"

#define RUBIX_BLANK_SYMBOL '?'

/* Reads any text with one symbol for each sticker; whatever stands for no color becomes a blank.
 * @letters, if given, is one more set of symbols to try first, by color. Refuses only a wrong
 * length or text that is not text. @alphabet receives the symbols that were taken for colors. */
RubixState *rubix_state_parse_loosely (const RubixPuzzle *puzzle, const char *text,
                                       const char *letters, RubixAlphabet *alphabet,
                                       GError **error);

/* The faces' symbols, with a question mark for each blank. */
char *rubix_state_to_loose_text (const RubixState *state);
