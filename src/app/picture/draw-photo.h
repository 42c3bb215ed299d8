#pragma once

/* Drawing photos, and faces that lie in them or in any other plane. */

#include <gtk/gtk.h>

#include "scan/tracing.h"

/* Shares the picture's bytes. */
GdkTexture *rubix_draw_make_texture (const RubixPicture *picture);

/* The square around a traced face, as if the camera had looked straight at it, @size pixels wide.
 * The face takes @share of that. Beyond the picture it is transparent. */
GdkTexture *rubix_draw_straighten (const RubixPuzzle *puzzle, const RubixPicture *picture,
                                   const RubixTracing *tracing, double share, int size);

/* Adds a sticker to the path, inset as by rubix_puzzle_inset_corner(). @homography is from the
 * points of rubix_face_flatten(). */
void rubix_draw_project_sticker (cairo_t *cr, const RubixPuzzle *puzzle, guint sticker,
                                 double share, const RubixHomography *homography);

/* @homography, and then a scaling by @scale and a shift by @offset. */
RubixHomography rubix_draw_scale_homography (const RubixHomography *homography, RubixNetPoint scale,
                                             RubixNetPoint offset);
