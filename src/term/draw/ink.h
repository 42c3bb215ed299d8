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
} RubixDepth;

/* A terminal color: a depth in the top byte, and an index or 0xRRGGBB below it. 0 is the default.
 */
typedef guint32 RubixInk;

/* @choice is the value of --color, or NULL. "auto" goes by the environment and standard output. */
gboolean rubix_depth_choose (const char *choice, RubixDepth *depth, GError **error);

/* The terminal colors for one puzzle. Colors that differ in the palette differ at every depth. */
typedef struct {
  RubixDepth depth;
  RubixInk stickers[RUBIX_MAX_FACES];
  RubixInk dimmed[RUBIX_MAX_FACES];
  RubixInk letters[RUBIX_MAX_FACES];
  RubixInk plastic, cut, arrow;
} RubixInks;

RubixInks rubix_inks_mix (RubixDepth depth, const RubixPalette *palette, guint n_colors);

/* Dimmed unless @scene marks it. */
RubixInk rubix_inks_get_sticker (const RubixInks *self, const RubixScene *scene, guint sticker);

/* Only truecolor is shaded: with fewer colors, dark orange would be red. */
RubixInk rubix_ink_shade (RubixInk self, double light);

/* Appends the parameters of a "select graphic rendition" sequence. */
void rubix_ink_write (RubixInk self, gboolean background, GString *text);
