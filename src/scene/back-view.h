#pragma once

/* A small second picture of the puzzle from the opposite side, which shows the hidden faces. It is
 * in the top right corner of the first. */

#include "scene/camera.h"
#include "scene/scene.h"

typedef struct {
  RubixView view;   /* which is square */
  double left, top; /* where it starts in the first picture, in whole pixels */
} RubixBackView;

/* The guide's arrow and color entry each need all of the player's attention. */
gboolean rubix_back_view_suits (const RubixScene *scene);

RubixBackView rubix_back_view_place (const RubixView *front, const RubixPuzzle *puzzle);

/* Makes the puzzle in @front a little smaller, if the corner would otherwise be too tight. */
void rubix_back_view_make_room (RubixView *front);
