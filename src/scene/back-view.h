#pragma once

/* A small second picture of the puzzle from the opposite side, which shows the hidden faces. It is
 * in the top right corner of the first. */

#include "scene/camera.h"

typedef struct {
  RubixView view;   /* which is square */
  double left, top; /* where it starts in the first picture, in whole pixels */
} RubixBackView;

RubixBackView rubix_back_view_place (const RubixView *front, const RubixPuzzle *puzzle);

/* Makes the puzzle in @front a little smaller, if the corner would otherwise be too tight. */
void rubix_back_view_make_room (RubixView *front);
