#pragma once

/* Recognizes and reads states as people paste them: as a net, in another order, with labels, as a
 * list or in words. */

#include "check/paste/sticker-list.h"
#include "check/state-text.h"
#include "notation/reading.h"

/* The stickers as they are written. Refuses a wrong number of them, and says which puzzle has that
 * many. */
RubixStickerList *rubix_pasted_state_list (const RubixPuzzle *puzzle, const char *pasted,
                                           GError **error);

/* The same stickers as plain state text, which is not yet checked. */
char *rubix_pasted_state_to_text (const RubixPuzzle *puzzle, const char *pasted,
                                  RubixReading *reading, GError **error);

/* rubix_pasted_state_to_text(), and then rubix_state_parse(). */
RubixState *rubix_pasted_state_parse (const RubixPuzzle *puzzle, const char *pasted,
                                      RubixReading *reading, RubixAlphabet *alphabet,
                                      GError **error);

typedef enum {
  RUBIX_LIKENESS_NONE,
  RUBIX_LIKENESS_WEAK,   /* it is a state if it is not moves */
  RUBIX_LIKENESS_STRONG, /* it is a state, right or wrong, even if its letters are moves */
} RubixLikeness;

/* How much @text is like a state, of this puzzle or of another well-known one. */
RubixLikeness rubix_text_get_likeness (const RubixPuzzle *puzzle, const char *text);

/* How many stickers @text lists, or RUBIX_NONE if it has primes or counts, as only moves do. */
guint rubix_text_count_stickers (const RubixPuzzle *puzzle, const char *text);

/* Whether @text has every sticker, and either the shape of a net or mostly real pieces. */
gboolean rubix_text_is_whole_state (const RubixPuzzle *puzzle, const char *text);
