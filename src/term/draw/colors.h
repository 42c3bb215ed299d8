#pragma once

/* Converts the palette to the colors that a terminal can show, and writes their escape sequences.
 */

#include "scene/animator.h"
#include "scene/palette.h"

typedef enum {
  RUBIX_DEPTH_NONE,
  RUBIX_DEPTH_16,
  RUBIX_DEPTH_256,
  RUBIX_DEPTH_TRUECOLOR,
} RubixColorDepth;

/* A terminal color: a depth in the top byte, and an index or 0xRRGGBB below it. 0 is the default.
 */
typedef guint32 RubixTermColor;

/* @choice is the value of --color, or NULL. "auto" goes by the environment and standard output. */
gboolean rubix_color_depth_choose (const char *choice, RubixColorDepth *depth, GError **error);

/* The terminal colors for one puzzle. Colors that differ in the palette differ at every depth. */
typedef struct {
  RubixColorDepth depth;
  RubixTermColor stickers[RUBIX_MAX_FACES];
  RubixTermColor marked[RUBIX_MAX_FACES], dimmed[RUBIX_MAX_FACES]; /* in a scene with marks */
  RubixTermColor letters[RUBIX_MAX_FACES];
  gunichar symbols[RUBIX_MAX_FACES]; /* 0 unless the palette has them */
  RubixTermColor plastic, cut, arrow;
  RubixTermColor accent; /* of the guide's arrows */
} RubixTermColors;

RubixTermColors rubix_term_colors_from_palette (RubixColorDepth depth, const RubixPalette *palette,
                                                guint n_colors);

/* Dimmed unless @scene marks it. */
RubixTermColor rubix_term_colors_get_sticker (const RubixTermColors *self, const RubixScene *scene,
                                              guint sticker);

/* The theme's own colors, which can be read on its background, be that light or dark. */
typedef enum {
  RUBIX_HUE_RED = 1,
  RUBIX_HUE_GREEN = 2,
  RUBIX_HUE_MAGENTA = 5,
  RUBIX_HUE_CYAN = 6,
} RubixHue;

RubixTermColor rubix_term_color_from_hue (RubixColorDepth depth, RubixHue hue);

/* Only truecolor is shaded: with fewer colors, dark orange would be red. */
RubixTermColor rubix_term_color_shade (RubixTermColor self, double light);
RubixTermColor rubix_term_color_shade_metal (RubixTermColor self, double light);

/* Appends the parameters of a "select graphic rendition" sequence. */
void rubix_term_color_write (RubixTermColor self, gboolean background, GString *text);
