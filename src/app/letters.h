#pragma once

#include <pango/pangocairo.h>

/* Draws the letter for a sticker, @size tall and centered on @x, @y, in the current source. */
void rubix_letter_draw (cairo_t *cr, char letter, double x, double y, double size);
