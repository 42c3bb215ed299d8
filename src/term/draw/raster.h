#pragma once

/* Draws the puzzle in three dimensions, with two pixels to each character cell. */

#include "scene/animator.h"
#include "scene/camera.h"
#include "term/draw/canvas.h"

/* Whether the terminal has colors and half blocks. */
gboolean rubix_raster_is_possible (RubixColorDepth depth);

/* Whether it has, and @area is enough to read the stickers. */
gboolean rubix_raster_is_legible (const RubixPuzzle *puzzle, RubixColorDepth depth, RubixArea area);

/* The layers of @scene's arrow, as large as they fit and seen straight on, under an arrow. That
 * can be read in far less room than the whole puzzle. */
void rubix_raster_draw_head_on (RubixCanvas *canvas, RubixArea area, const RubixScene *scene,
                                const RubixTermColors *term_colors, gboolean letters);

/* @view must be as wide as @area and twice as tall. */
void rubix_raster_draw (RubixCanvas *canvas, RubixArea area, const RubixScene *scene,
                        const RubixView *view, const RubixTermColors *term_colors,
                        gboolean letters);
