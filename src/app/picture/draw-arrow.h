#pragma once

/* The guide's arrow, drawn over the puzzle with cairo. */

#include <gtk/gtk.h>

#include "scene/camera.h"

/* Also outlines the layers that @move turns, in the gaps between their stickers. */
void rubix_draw_arrow (cairo_t *cr, const RubixPuzzle *puzzle, RubixMove move,
                       const RubixView *view, const GdkRGBA *color);
