#pragma once

/* Programs and people list a puzzle's stickers in many orders. The pieces tell which one it is: in
 * any other, most of them are pieces that the puzzle does not have. */

#include "check/paste/sticker-list.h"
#include "engine/state.h"
#include "notation/reading.h"

/* Whether the lines of @list are as long as the rows of a net. */
gboolean rubix_sticker_list_is_net (const RubixStickerList *list, const RubixPuzzle *puzzle);

/* Whether that holds for all but one line, including the longest row: a net with a row lost or
 * added. */
gboolean rubix_sticker_list_is_incomplete_net (const RubixStickerList *list,
                                               const RubixPuzzle *puzzle);

/* Whether each face has so few colors that reading the faces in a wrong order may give real pieces
 * too. */
gboolean rubix_state_is_pattern (const RubixState *state);

/* State text for @list, which has as many symbols as @puzzle has stickers. The documented order is
 * taken unless another fits clearly better, and an order that had to be guessed gets a note. */
char *rubix_sticker_list_arrange (const RubixStickerList *list, const RubixPuzzle *puzzle,
                                  RubixReading *reading);

/* The same for a list with too few colors to go by: in the documented order, unless its labels or
 * the shape of its lines show another. */
char *rubix_sticker_list_arrange_as_written (const RubixStickerList *list,
                                             const RubixPuzzle *puzzle);

/* How many pieces of some state text do not exist, or are one too many. */
guint rubix_state_text_count_faults (const char *text, const RubixPuzzle *puzzle);
