#pragma once

/* A hinge is two neighboring faces unfolded flat, with their common edge level and its middle at
 * the origin. A person can look for one on a real puzzle, however they hold it. */

#include "scan/homography.h"

typedef enum {
  RUBIX_HINGE_FRONT, /* below the edge */
  RUBIX_HINGE_TOP,
  RUBIX_HINGE_N_FACES
} RubixHingeFace;

typedef struct {
  guint faces[RUBIX_HINGE_N_FACES];

  /* From the points of rubix_face_flatten(). */
  RubixHomography projections[RUBIX_HINGE_N_FACES];
} RubixHinge;

RubixHinge rubix_hinge_unfold (const RubixPuzzle *puzzle, guint front, guint top);

/* The stickers of both faces, row by row as they lie. Hinges of one shape list them alike. */
GArray *rubix_hinge_list_stickers (const RubixHinge *self, const RubixPuzzle *puzzle);
