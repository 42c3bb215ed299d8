#pragma once

#include "engine/puzzle.h"

/* 0xRRGGBB, in sRGB. */
typedef guint32 RubixRgb;

#define RUBIX_PLASTIC 0x1b1b20

/* What each of a puzzle's colors looks like. */
typedef struct {
  RubixRgb colors[RUBIX_MAX_FACES];
} RubixPalette;

/* @preset is "standard", "japanese" or "color-blind". */
RubixPalette rubix_palette_from_preset (const RubixPuzzle *puzzle, const char *preset);

/* The translated name of each color. */
void rubix_palette_name_colors (const RubixPalette *self, const char *names[RUBIX_MAX_FACES]);

/* A different letter for each color, from its name as far as possible, and never d. */
void rubix_palette_choose_letters (const RubixPalette *self, const RubixPuzzle *puzzle,
                                   char letters[RUBIX_MAX_FACES]);

/* The color after @color in the rainbow, which ends with white. A blank is followed by red. */
guint rubix_palette_get_next (const RubixPalette *self, const RubixPuzzle *puzzle, guint color);

/* Red is channel 0. */
static inline guint
rubix_rgb_get_channel (RubixRgb color, guint channel)
{
  return color >> (16 - 8 * channel) & 0xff;
}

/* Reads "#rrggbb" or the English name of a color. */
gboolean rubix_rgb_parse (const char *text, RubixRgb *color, GError **error);

/* The translated name of the nearest color that has one. */
const char *rubix_rgb_get_name (RubixRgb color);

/* The English name of the named color @steps along from the one nearest to @color. */
const char *rubix_rgb_cycle (RubixRgb color, int steps);

/* Black or white, whichever can be read on @color. */
RubixRgb rubix_rgb_get_ink (RubixRgb color);

/* Grows with how different two colors look. */
guint rubix_rgb_compare (RubixRgb a, RubixRgb b);
