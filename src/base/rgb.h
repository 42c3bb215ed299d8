#pragma once

/* Colors as a screen shows them, and their names. */

#include <glib.h>

/* 0xRRGGBB, in sRGB. */
typedef guint32 RubixRgb;

#define RUBIX_N_NAMED_COLORS 21

/* Red is channel 0. */
static inline guint
rubix_rgb_get_channel (RubixRgb color, guint channel)
{
  return color >> (16 - 8 * channel) & 0xff;
}

/* Reads "#rrggbb" or the English name of a color. */
gboolean rubix_rgb_parse (const char *text, RubixRgb *color, GError **error);

/* The number of the nearest color that has a name. Those are numbered in rainbow order. */
int rubix_rgb_find_nearest (RubixRgb color);

/* The translated name of the nearest color that has one. */
const char *rubix_rgb_get_name (RubixRgb color);

/* The other way round. FALSE if no color has that translated @name. */
gboolean rubix_rgb_find_by_name (const char *name, RubixRgb *color);

/* The English name of the named color @steps along from the one nearest to @color. */
const char *rubix_rgb_cycle (RubixRgb color, int steps);

/* Black or white, whichever can be read on @color. */
RubixRgb rubix_rgb_get_ink (RubixRgb color);

/* A distance, which grows with how different two colors look. */
guint rubix_rgb_compare (RubixRgb a, RubixRgb b);
