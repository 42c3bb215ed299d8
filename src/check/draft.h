#pragma once

/* A draft is the colors that somebody read off a real puzzle. Unlike a state, it may have blanks,
 * and too many of a color. It is there to be shown, diagnosed and corrected, and never turns. */

#include "check/state-text.h"
#include "theory/colors.h"

#define RUBIX_BLANK_SYMBOL '?'

typedef struct RubixDraft RubixDraft;

/* Takes a color or RUBIX_BLANK for each sticker. */
RubixDraft *rubix_draft_new (const RubixPuzzle *puzzle, const guint8 *colors);
RubixDraft *rubix_draft_new_from_state (const RubixState *state);
void rubix_draft_free (RubixDraft *self);

/* Reads any text with one symbol for each sticker; whatever stands for no color becomes a blank.
 * @letters, if given, is one more set of symbols to try first, by color. Refuses only a wrong
 * length or text that is not text. @alphabet receives the symbols that were taken for colors. */
RubixDraft *rubix_draft_parse (const RubixPuzzle *puzzle, const char *text, const char *letters,
                               RubixAlphabet *alphabet, GError **error);

const RubixStickerValues *rubix_draft_get_colors (const RubixDraft *self);
const RubixPuzzle *rubix_draft_get_puzzle (const RubixDraft *self);
guint rubix_draft_get_color (const RubixDraft *self, guint sticker);
guint8 *rubix_draft_dup_colors (const RubixDraft *self);

/* The draft must have no blanks, and the right count of each color. */
RubixState *rubix_draft_to_state (const RubixDraft *self);

/* State text for the @colors of a draft or a state, with a question mark for each blank. */
char *rubix_colors_to_text (const RubixStickerValues *colors);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixDraft, rubix_draft_free)
