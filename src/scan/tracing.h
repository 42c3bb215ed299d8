#pragma once

/* A tracing says where the outline of a face lies in a picture. It is found, or dragged by hand. */

#include "scan/homography.h"
#include "scan/picture.h"

typedef struct {
  guint face; /* any that has the shape and the cuts of the one in the picture */
  guint n_corners;
  RubixNetPoint corners[RUBIX_MAX_FACES]; /* clockwise; on a cube, from the top left */
} RubixTracing;

/* @face itself, in the points of rubix_face_flatten(). Corner for corner, it is what any tracing of
 * @face stands for. */
RubixTracing rubix_tracing_of_face (const RubixPuzzle *puzzle, guint face);

/* @face upright in the middle of @picture, as a start for dragging. */
RubixTracing rubix_tracing_center (const RubixPuzzle *puzzle, guint face,
                                   const RubixPicture *picture);

/* The homography from the points of rubix_face_flatten() to the picture. Fails unless the corners
 * run clockwise around a convex shape. */
gboolean rubix_tracing_project (const RubixTracing *self, const RubixPuzzle *puzzle,
                                RubixHomography *homography);

/* The same outline, taken for @face, whose first corner is then the one that was number @first. */
RubixTracing rubix_tracing_turn (const RubixTracing *self, guint face, guint first);

/* Positive if the corners run clockwise. */
double rubix_tracing_get_area (const RubixTracing *self);
gboolean rubix_tracing_is_convex (const RubixTracing *self);
