#pragma once

#include "solve/cubies.h"

/* Numbers one aspect of a cube from 0, which is solved, to size − 1. */
typedef struct {
  guint size;
  guint (*get) (const RubixCubies *cubies);
} RubixCoordinate;

/* Phase 1: the corners' twists, the edges' flips, and which places hold the slice edges. */
extern const RubixCoordinate rubix_twist_coordinate;
extern const RubixCoordinate rubix_flip_coordinate;
extern const RubixCoordinate rubix_slice_coordinate;

/* Phase 2: the order of the corners, of the U and D edges, and of the slice edges. The last two
 * have meaning only once phase 1 is solved. */
extern const RubixCoordinate rubix_corner_order_coordinate;
extern const RubixCoordinate rubix_edge_order_coordinate;
extern const RubixCoordinate rubix_slice_order_coordinate;
