#pragma once

/* Faces and stickers in words, for a person who has the puzzle in their hand: "the top middle
 * sticker of the green face". Top and left are as the net has them, which is how a face is held
 * while it is read. No two stickers of a puzzle get the same words. */

#include "base/rgb.h"
#include "check/draft.h"

typedef struct {
  const RubixPuzzle *puzzle;

  /* For each color, "white" as a noun; or the symbol that stands for it in a text. */
  const char *nouns[RUBIX_MAX_FACES];

  /* Faces go by the colors of their centers if those are fixed and tell them apart. Otherwise they
   * go by their places. */
  gboolean by_centers;
  RubixRgb centers[RUBIX_MAX_FACES];
} RubixNaming;

/* @color_names are as from rubix_rgb_get_name(), or else any text, and must outlast the result. */
RubixNaming rubix_naming_choose (const RubixDraft *draft, const char *const *color_names);

/* These are direct objects: "the green face" or "the front face", and a sticker as above. */
char *rubix_naming_describe_face (const RubixNaming *self, guint face);
char *rubix_naming_describe_sticker (const RubixNaming *self, guint sticker);

/* The sentence that @n_blanks stickers have no color, of which it names @sticker. */
char *rubix_naming_describe_blanks (const RubixNaming *self, guint n_blanks, guint sticker);

/* "of the green face" */
char *rubix_naming_describe_owner (const RubixNaming *self, guint face);
