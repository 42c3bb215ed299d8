#pragma once

/* The symbols that tell colors apart for those who cannot. None is another one turned round, since
 * stickers are seen any way up. */

#include "base/rgb.h"
#include "engine/puzzle.h"

/* The side of the square, centered on the origin, that a symbol's path stays in. Y runs down. */
#define RUBIX_SYMBOL_SIZE 100

/* How much of a sticker's width its symbol takes. */
#define RUBIX_SYMBOL_SHARE 0.46

typedef struct {
  const char *color; /* the English name of the color that has it on every puzzle, or NULL */
  gunichar glyph;    /* the nearest that a terminal has */
  gboolean filled;
  int line_width;   /* with round ends and joins, so a line of no length is a dot */
  const char *path; /* as in SVG, with whole numbers and only the commands M, L, C and Z */
} RubixSymbol;

/* Gives each color of @puzzle a different symbol. */
void rubix_symbols_choose (const RubixPuzzle *puzzle, const RubixSymbol *symbols[RUBIX_MAX_FACES]);

/* The width of @sticker as far as its symbol goes: narrow ones have less room than the usual. */
double rubix_symbol_measure_room (const RubixPuzzle *puzzle, guint sticker);

/* Draws the symbol around @x and @y, at @percent of its size, in an ink that shows on @background.
 */
void rubix_symbol_append_svg (const RubixSymbol *self, long x, long y, long percent,
                              RubixRgb background, GString *svg);
