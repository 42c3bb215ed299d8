#pragma once

/* The 3×3×3 as its corners and edges, relative to its centers. */

#include "engine/shapes/cuboid/cuboid.h"
#include "engine/state.h"

#define RUBIX_N_CORNERS 8
#define RUBIX_N_EDGES 12

/* The edges from this one on belong between U and D. */
#define RUBIX_FIRST_SLICE_EDGE 8

/* Each place by its faces, clockwise from the one that orientation is measured on. */
extern const char *const rubix_corner_places[], *const rubix_edge_places[];

/* For each place, which piece is there and how it is turned. */
typedef struct {
  guint8 corners[RUBIX_N_CORNERS];
  guint8 twists[RUBIX_N_CORNERS];
  guint8 edges[RUBIX_N_EDGES];
  guint8 flips[RUBIX_N_EDGES];
} RubixCubies;

/* A cube can be read in 48 grips, half of them in a mirror. Grip 0 is how it is held, and the
 * grips of each run of 16 have the same axis as their U and D. */
#define RUBIX_N_SYMMETRIES 48
#define RUBIX_SYMMETRIES_PER_AXIS 16

/* The real face that @grip calls @face. */
RubixCuboidFace rubix_symmetry_get_face (guint grip, RubixCuboidFace face);
gboolean rubix_symmetry_is_mirrored (guint grip);

gboolean rubix_cubies_apply_to (const RubixPuzzle *puzzle);

/* Refuses every state of a 3×3×3 that turns cannot reach. */
gboolean rubix_cubies_check (const RubixState *state, GError **error);

/* @state must pass the check. */
RubixCubies rubix_cubies_read (const RubixState *state, guint grip);

/* Whether the corners, and so the edges too, are an odd number of swaps from solved. */
gboolean rubix_cubies_are_odd (const RubixCubies *self);
