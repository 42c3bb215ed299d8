#pragma once

/* What every search needs to know about the cube: its turns, its grips and its sets of places. */

#include "solve/cube/cube.h"
#include "solve/cube/turns.h"

#define RUBIX_N_AXES 3

/* The ways to choose four places out of twelve, and out of eight. */
#define RUBIX_N_SLICES 495
#define RUBIX_N_BOTTOMS 70

typedef struct {
  RubixCube solved;
  RubixCube turns[RUBIX_N_TURNS];
  RubixCube grips[RUBIX_N_SYMMETRIES], inverse_grips[RUBIX_N_SYMMETRIES];

  /* The real turn that a grip calls by some number, and what the grip calls a real turn. */
  guint8 real_turns[RUBIX_N_SYMMETRIES][RUBIX_N_TURNS];
  guint8 seen_turns[RUBIX_N_SYMMETRIES][RUBIX_N_TURNS];

  /* The sets of four places, numbered in rising order. The first 70 lie within eight places. */
  guint16 places[RUBIX_N_SLICES];
  guint16 ranks[1 << RUBIX_N_EDGES];
} RubixAtlas;

const RubixAtlas *rubix_atlas_get (void);

/* @cube as it looks in @grip, which is just as far from solved. */
RubixCube rubix_atlas_regrip (const RubixAtlas *self, const RubixCube *cube, guint grip);

/* A bit for each grip in which a cube looks the same. Grip 0 is always among them. */
typedef guint64 RubixSymmetries;

#define RUBIX_NO_SYMMETRY 1

/* Which of the first @n_grips show @cube as @image. */
RubixSymmetries rubix_atlas_find_grips (const RubixAtlas *self, const RubixCube *cube,
                                        const RubixCube *image, guint n_grips);

/* The symmetries that remain after @turn. Returns 0 if one of them takes it to a lower turn, which
 * leads to solutions of the same lengths, so that this one can be skipped. */
RubixSymmetries rubix_atlas_narrow (const RubixAtlas *self, RubixSymmetries symmetries, guint turn);

static inline guint
rubix_atlas_get_slice (const RubixAtlas *self, const RubixCube *cube)
{
  return self->ranks[rubix_cube_get_slice_places (cube)];
}

static inline guint
rubix_atlas_get_bottom (const RubixAtlas *self, const RubixCube *cube)
{
  return self->ranks[rubix_cube_get_bottom_places (cube)];
}
