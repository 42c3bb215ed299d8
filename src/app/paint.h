#pragma once

#include <pango/pangocairo.h>

#include "play/arrow.h"
#include "play/palette.h"

void rubix_paint_set_color (cairo_t *cr, RubixRgb color);

/* Draws the letter for a sticker, @size tall and centered on @x, @y, in the current source. */
void rubix_paint_letter (cairo_t *cr, char letter, double x, double y, double size);

void rubix_paint_arrow (cairo_t *cr, const RubixArrow *arrow);
