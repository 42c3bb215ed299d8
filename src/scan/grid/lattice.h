#pragma once

/* A lattice is rows and columns of like patches, in perspective. It may have holes, and may run on
 * beyond the face that it started on. The middles of its cells have whole numbers. */

#include "scan/grid/patches.h"
#include "scan/projection.h"

/* How many cells it can reach from its seed, which is at the origin. */
#define RUBIX_LATTICE_REACH 8
#define RUBIX_LATTICE_WIDTH (2 * RUBIX_LATTICE_REACH + 1)

/* From this size on, a cube may have outer layers that are wider than the rest. */
#define RUBIX_MIN_UNEVEN_SIZE 4

/* A square of cells. */
typedef struct {
  int left, top, size;
} RubixBlock;

static inline gboolean
rubix_block_contains (RubixBlock self, double x, double y)
{
  return x >= self.left && x < self.left + self.size && y >= self.top && y < self.top + self.size;
}

typedef struct {
  const RubixPatch *patch; /* or NULL */
  double fit;              /* from 0 to 1: how well its place and shape agree with the cell's */
} RubixLatticeCell;

typedef struct {
  const RubixPatch *seed;
  RubixNetPoint step; /* to the next cell across, as rubix_patch_measure() of the seed has it */
  RubixProjection projection; /* to the picture */
  guint n_patches;
  RubixLatticeCell cells[RUBIX_LATTICE_WIDTH][RUBIX_LATTICE_WIDTH];
} RubixLattice;

/* Grows one from @seed, which is one of @patches. */
void rubix_lattice_grow (RubixLattice *self, const GArray *patches, const RubixPatch *seed);

/* Gives each cell of @block the patch that fits it best, and empties the others. */
void rubix_lattice_match (RubixLattice *self, const GArray *patches, RubixBlock block);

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
