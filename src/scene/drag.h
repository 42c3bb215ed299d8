#pragma once

/* Turns the path of a pointer into a layer and an angle. */

#include "scene/camera.h"

typedef struct {
  RubixView view;
  guint sticker; /* RUBIX_NONE if the drag began on empty space */
  RubixVector point;
  gboolean is_wide; /* takes every layer out to the nearer end, and at least two */

  gboolean has_layer; /* not until the pointer has gone far enough to tell which */
  RubixMove layer;
  RubixVector pull; /* radians for each pixel, as a direction on screen */
  double angle;
} RubixDrag;

RubixDrag rubix_drag_begin (const RubixPuzzle *puzzle, const RubixView *view, double x, double y);

/* Whether the pointer has gone farther than a hand slips during a click. */
gboolean rubix_drag_has_moved (const RubixDrag *self, double dx, double dy);

/* @dx and @dy are measured from where the drag began, which must be on a sticker. One that
 * began on the line between two layers takes both. */
void rubix_drag_update (RubixDrag *self, const RubixPuzzle *puzzle, double dx, double dy);

/* The legal move that the layer settles into. Its amount is 0 if it falls back. */
RubixMove rubix_drag_settle (const RubixDrag *self, const RubixPuzzle *puzzle);
