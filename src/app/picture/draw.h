#pragma once

/* Drawing with cairo, for the widgets and for the letters that the GL renderer puts on stickers. */

#include <pango/pangocairo.h>

#include "engine/state.h"
#include "scene/arrow.h"
#include "scene/palette.h"

void rubix_draw_set_color (cairo_t *cr, RubixRgb color);

/* Draws the letter for a sticker, @size tall and centered on @x, @y, in the current source. */
void rubix_draw_letter (cairo_t *cr, char letter, double x, double y, double size);

/* A letter on a small dark key, centered on @x, @y. */
void rubix_draw_key (cairo_t *cr, char letter, double x, double y, double size);

/* A small picture of @state, without GL. */
void rubix_draw_puzzle (cairo_t *cr, const RubixState *state, const RubixPalette *palette,
                        const RubixView *view);

void rubix_draw_arrow (cairo_t *cr, const RubixArrow *arrow);
