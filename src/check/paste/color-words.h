#pragma once

/* Reads a state that has a word for each sticker: "white red …", "Wh Rd …", or numbers of two
 * digits. */

#include "engine/puzzle.h"

typedef struct {
  const char *start;
  guint length; /* in bytes */
  guint line;
} RubixWord;

/* A symbol for each of the @words, or NULL if their letters are more likely to be the stickers.
 * @extra_word receives the rarest word if there are more than the puzzle has colors. */
gunichar *rubix_color_words_read (const RubixPuzzle *puzzle, const GArray *words,
                                  char **extra_word);
