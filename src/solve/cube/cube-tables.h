#pragma once

/* The small tables that both 3×3×3 searches use: the 18 turns and the 48 symmetries as cubes, and a
 * numbering of the sets of four places.
 *
 * A search often works on a conjugate of the cube. A turn of that conjugate is called "seen", and
 * the turn that it stands for on the cube itself "real". */

#include "solve/cube/cube.h"
#include "solve/cube/turns.h"

#define RUBIX_N_AXES 3

/* The ways to choose four places out of twelve for the slice edges, and out of eight for the
 * corners of D. */
#define RUBIX_N_SLICES 495
#define RUBIX_N_BOTTOMS 70

typedef struct {
  RubixCube solved;
  RubixCube turns[RUBIX_N_TURNS];
  RubixCube symmetries[RUBIX_N_SYMMETRIES], inverse_symmetries[RUBIX_N_SYMMETRIES];

  /* For each symmetry, from a seen turn to the real one, and back. */
  guint8 real_turns[RUBIX_N_SYMMETRIES][RUBIX_N_TURNS];
  guint8 seen_turns[RUBIX_N_SYMMETRIES][RUBIX_N_TURNS];

  /* The sets of four places, numbered in rising order. The first 70 lie within eight places. */
  guint16 places[RUBIX_N_SLICES];
  guint16 ranks[1 << RUBIX_N_EDGES];
} RubixCubeTables;

const RubixCubeTables *rubix_cube_tables_get (void);

/* @cube as it is seen under @symmetry, which is just as far from solved. */
RubixCube rubix_cube_tables_conjugate (const RubixCubeTables *self, const RubixCube *cube,
                                       guint symmetry);

/* A bit for each symmetry. The identity is bit 0. */
typedef guint64 RubixSymmetrySet;

#define RUBIX_ONLY_IDENTITY 1

/* Which of the first @n_symmetries conjugate @cube to @image. */
RubixSymmetrySet rubix_cube_tables_find_symmetries (const RubixCubeTables *self,
                                                    const RubixCube *cube, const RubixCube *image,
                                                    guint n_symmetries);

/* Which of a cube's @symmetries it still has after @turn. Returns 0 if one of them maps @turn to a
 * lower turn: both lead to solutions of the same lengths, so a search can skip this one. */
RubixSymmetrySet rubix_cube_tables_narrow_symmetries (const RubixCubeTables *self,
                                                      RubixSymmetrySet symmetries, guint turn);

static inline guint
rubix_cube_tables_get_slice (const RubixCubeTables *self, const RubixCube *cube)
{
  return self->ranks[rubix_cube_get_slice_places (cube)];
}

static inline guint
rubix_cube_tables_get_bottom (const RubixCubeTables *self, const RubixCube *cube)
{
  return self->ranks[rubix_cube_get_bottom_places (cube)];
}
