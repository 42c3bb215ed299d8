#pragma once

/* A grid is a square of cells in a picture that may be the face of a cube. */

#include "scan/grid/blobs.h"
#include "scan/tracing.h"

#define RUBIX_MIN_GRID_SCORE 0.4

typedef struct {
  RubixTracing outline;
  guint size;
  double score; /* from 0 to 1 */
} RubixFaceGrid;

/* The RubixFaceGrids of @size that @blobs lead to, unless they are part of something larger. */
GArray *rubix_face_grids_find (const RubixPicture *picture, const GArray *blobs, guint size);

/* Sorts the best first. */
int rubix_face_grid_compare (gconstpointer a, gconstpointer b);

/* Whether the middle of either lies in the other. */
gboolean rubix_face_grid_overlaps (const RubixFaceGrid *self, const RubixFaceGrid *other);

/* Whether they share a side, as two faces of a cube do. */
gboolean rubix_face_grid_adjoins (const RubixFaceGrid *self, const RubixFaceGrid *other);
