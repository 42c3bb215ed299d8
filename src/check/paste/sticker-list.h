#pragma once

/* The stickers that a text lists, in the order written, without the labels, brackets, quotation
 * marks and borders around them. Nothing here knows where on the puzzle they lie. */

#include "engine/puzzle.h"

typedef struct {
  GArray *symbols;     /* of gunichar. A color in words has been given a symbol */
  GArray *row_lengths; /* of guint: the stickers on each line that has any */
  GByteArray *faces;   /* the faces that labels name, in order */

  char *title;      /* a first line that had to be left out to fit, or NULL */
  char *longest;    /* the longest word, if there are others */
  char *extra_word; /* a word that is one color too many, or NULL */

  guint n_words;
  guint n_moves;   /* words that are one move each */
  guint n_amounts; /* primes, and digits after letters */
} RubixStickerList;

/* Reads @text in whichever way gives @puzzle's number of stickers, or comes nearest. Returns NULL
 * if it is far too long for any puzzle. The text is valid UTF-8. */
RubixStickerList *rubix_sticker_list_new (const RubixPuzzle *puzzle, const char *text);
void rubix_sticker_list_free (RubixStickerList *self);

/* How often each symbol occurs, as guint, the commonest first. Case does not matter. */
GArray *rubix_sticker_list_count_symbols (const RubixStickerList *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixStickerList, rubix_sticker_list_free)
