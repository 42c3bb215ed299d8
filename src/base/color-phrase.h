#pragma once

/* Colors as parts of sentences. In many languages a color's name changes with the noun and the
 * case that it stands in, so a sentence takes one of these whole phrases, never a bare adjective.
 */

#include "base/rgb.h"

typedef enum {
  RUBIX_COLOR_NOUN,         /* "white", as in "with white on top" */
  RUBIX_COLOR_CENTER_LABEL, /* "white center", standing alone or in brackets */
  RUBIX_COLOR_THE_CENTER,   /* "the white center", as a direct object */
  RUBIX_COLOR_THE_FACE,     /* "the white face", as a direct object */
  RUBIX_COLOR_OF_THE_FACE,  /* "of the white face", after a noun */
  RUBIX_COLOR_ITS_STICKER,  /* "its white sticker", of an edge or a corner, as the subject */
  RUBIX_N_COLOR_PHRASES
} RubixColorPhrase;

/* The translated phrase for the nearest color that has a name. */
const char *rubix_color_get_phrase (RubixRgb color, RubixColorPhrase phrase);

/* One or more colors as nouns: "white, green and red". */
char *rubix_color_list (const RubixRgb *colors, guint n_colors);
