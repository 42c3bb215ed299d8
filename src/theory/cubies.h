#pragma once

/* The 3×3×3's corners and edges, numbered as Kociemba does. This is the view of the orbits that the
 * cube's own solvers and lessons use. */

#include "engine/shapes/cuboid/cuboid.h"
#include "theory/scheme.h"

#define RUBIX_N_CORNERS 8
#define RUBIX_N_EDGES 12

/* The edges from this one on belong between U and D. */
#define RUBIX_FIRST_SLICE_EDGE 8

/* Each place by its faces, clockwise from the one that orientation is measured on. */
extern const char *const rubix_corner_places[], *const rubix_edge_places[];

/* The faces in a name such as "UFR", a bit for each. The name ends at anything but a letter. */
guint32 rubix_place_name_get_faces (const char *name);

/* For each place, which piece is there and how it is turned. */
typedef struct {
  guint8 corners[RUBIX_N_CORNERS];
  guint8 twists[RUBIX_N_CORNERS];
  guint8 edges[RUBIX_N_EDGES];
  guint8 flips[RUBIX_N_EDGES];
} RubixCubies;

/* A cube has 48 symmetries, half of them reflections. They are numbered for the solvers' tables:
 * 0 is the identity, and those of each run of 16 take the same axis to U and D. */
#define RUBIX_N_SYMMETRIES 48
#define RUBIX_SYMMETRIES_PER_AXIS 16

/* The real face that @symmetry calls @face. */
RubixCuboidFace rubix_symmetry_get_face (guint symmetry, RubixCuboidFace face);
gboolean rubix_symmetry_is_mirrored (guint symmetry);

gboolean rubix_cubies_apply_to (const RubixPuzzle *puzzle);

/* Reads @state under @scheme. Fails if the colors in some place are no piece. */
gboolean rubix_cubies_identify (RubixCubies *self, const RubixState *state,
                                const RubixScheme *scheme);

/* Reads a solvable @state relative to its centers. */
RubixCubies rubix_cubies_read (const RubixState *state);

/* Whether the corners, and so the edges too, are an odd number of swaps from solved. */
gboolean rubix_cubies_are_odd (const RubixCubies *self);
