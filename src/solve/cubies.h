#pragma once

/* The 3×3×3 as its corners and edges, relative to its centers. */

#include "engine/shapes/cuboid.h"
#include "engine/state.h"

#define RUBIX_N_CORNERS 8
#define RUBIX_N_EDGES 12

/* The edges from this one on belong between U and D. */
#define RUBIX_FIRST_SLICE_EDGE 8

/* For each place, which piece is there and how it is turned. */
typedef struct {
  guint8 corners[RUBIX_N_CORNERS];
  guint8 twists[RUBIX_N_CORNERS];
  guint8 edges[RUBIX_N_EDGES];
  guint8 flips[RUBIX_N_EDGES];
} RubixCubies;

/* A cube can be read in three grips, each with another axis as its U and D. This is the real
 * face that @grip, from 0 to 2, calls @face. */
RubixCuboidFace rubix_cubies_regrip (RubixCuboidFace face, guint grip);

/* Reads a 3×3×3, and refuses every state that turns cannot reach. */
gboolean rubix_cubies_read (RubixCubies *self, const RubixState *state, guint grip, GError **error);

RubixCubies rubix_cubies_solved (void);

/* The effect of @a and then @b. */
RubixCubies rubix_cubies_multiply (const RubixCubies *a, const RubixCubies *b);
RubixCubies rubix_cubies_invert (const RubixCubies *self);
