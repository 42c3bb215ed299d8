#pragma once

/* Draws the puzzle in three dimensions, with two pixels to each character cell. */

#include "scene/animator.h"
#include "scene/camera.h"
#include "term/draw/canvas.h"

/* Whether the terminal has colors and half blocks, and @area is enough to read the stickers. */
gboolean rubix_raster_is_legible (const RubixPuzzle *puzzle, RubixColorDepth depth, RubixArea area);

/* @view must be as wide as @area and twice as tall. */
void rubix_raster_draw (RubixCanvas *canvas, RubixArea area, const RubixScene *scene,
                        const RubixView *view, const RubixTermColors *term_colors,
                        gboolean letters);
