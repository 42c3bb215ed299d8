#pragma once

/* A grid is a square of cells in a picture that may be the face of a cube. */

#include "scan/grid/patches.h"
#include "scan/tracing.h"

#define RUBIX_MIN_GRID_SCORE 0.4

typedef struct {
  RubixTracing outline;
  guint size;
  double score; /* from 0 to 1 */
} RubixGrid;

/* The RubixGrids of @size that @patches lead to, unless they are part of something larger. */
GArray *rubix_grids_find (const RubixPicture *picture, const GArray *patches, guint size);

/* Sorts the best first. */
int rubix_grid_compare (gconstpointer a, gconstpointer b);

/* Whether the middle of either lies in the other. */
gboolean rubix_grid_overlaps (const RubixGrid *self, const RubixGrid *other);

/* Whether they share a side, as two faces of a cube do. */
gboolean rubix_grid_adjoins (const RubixGrid *self, const RubixGrid *other);
