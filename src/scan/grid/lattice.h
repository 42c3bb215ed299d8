#pragma once

/* A lattice is rows and columns of like patches, in perspective. It may have holes, and may run on
 * beyond the face that it started on. The middles of its cells have whole numbers. */

#include "scan/grid/patches.h"
#include "scan/projection.h"

/* How many cells it can reach from its seed, which is at the origin. */
#define RUBIX_LATTICE_REACH 8
#define RUBIX_LATTICE_WIDTH (2 * RUBIX_LATTICE_REACH + 1)

/* A square of cells. */
typedef struct {
  int left, top, size;
} RubixBlock;

typedef struct {
  const RubixPatch *patch; /* or NULL */
  double fit;              /* from 0 to 1: how well its place and shape agree with the cell's */
} RubixLatticeCell;

typedef struct {
  const RubixPatch *seed;
  RubixProjection projection; /* to the picture */
  double filling;             /* how much of a cell's width a patch takes */
  guint n_patches;
  RubixLatticeCell cells[RUBIX_LATTICE_WIDTH][RUBIX_LATTICE_WIDTH];
} RubixLattice;

/* Grows one from @seed, which is one of @patches. */
void rubix_lattice_grow (RubixLattice *self, const GArray *patches, const RubixPatch *seed);

/* Fits it anew to the patches in @block alone, and lets go of all others. */
void rubix_lattice_confine (RubixLattice *self, const GArray *patches, RubixBlock block);

/* How much the lines of patches in @block bend where they bend most, in cells. They do where it
 * runs over an edge of the cube. */
double rubix_lattice_measure_fold (const RubixLattice *self, RubixBlock block);

static inline const RubixLatticeCell *
rubix_lattice_get_cell (const RubixLattice *self, int x, int y)
{
  return &self->cells[y + RUBIX_LATTICE_REACH][x + RUBIX_LATTICE_REACH];
}
