#pragma once

/* A lattice is rows and columns of like blobs, in perspective. It may have holes, and may run on
 * beyond the face that it started on. The middles of its cells have whole numbers. */

#include "scan/grid/blobs.h"
#include "scan/homography.h"

/* How many cells it can reach from its seed, which is at the origin. */
#define RUBIX_LATTICE_REACH 8
#define RUBIX_LATTICE_WIDTH (2 * RUBIX_LATTICE_REACH + 1)

/* From this size on, a cube may have outer layers that are wider than the rest. */
#define RUBIX_MIN_UNEVEN_SIZE 4

/* A square of cells. */
typedef struct {
  int left, top, size;
} RubixCellBlock;

#define RUBIX_WHOLE_LATTICE \
  ((RubixCellBlock){ -RUBIX_LATTICE_REACH, -RUBIX_LATTICE_REACH, RUBIX_LATTICE_WIDTH })

static inline gboolean
rubix_cell_block_contains (RubixCellBlock self, double x, double y)
{
  return x >= self.left && x < self.left + self.size && y >= self.top && y < self.top + self.size;
}

typedef struct {
  const RubixBlob *blob; /* or NULL */
  double fit;            /* from 0 to 1: how well its place and shape agree with the cell's */
} RubixLatticeCell;

typedef struct {
  const RubixBlob *seed;
  RubixNetPoint step; /* to the next cell across, as rubix_blob_measure() of the seed has it */
  RubixHomography homography; /* to the picture */
  guint n_blobs;
  RubixLatticeCell cells[RUBIX_LATTICE_WIDTH][RUBIX_LATTICE_WIDTH];
} RubixLattice;

/* Grows one from @seed, which is one of @blobs. */
void rubix_lattice_grow (RubixLattice *self, const GArray *blobs, const RubixBlob *seed);

/* Gives each cell of @block the blob that fits it best, and empties the others. */
void rubix_lattice_match (RubixLattice *self, const GArray *blobs, RubixCellBlock block);

/* Fits it anew to the blobs in @block alone, and lets go of all others. */
void rubix_lattice_confine (RubixLattice *self, const GArray *blobs, RubixCellBlock block);

/* How much the lines of blobs in @block bend where they bend most, in cells. They do where it
 * runs over an edge of the cube. */
double rubix_lattice_measure_fold (const RubixLattice *self, RubixCellBlock block);

static inline const RubixLatticeCell *
rubix_lattice_get_cell (const RubixLattice *self, int x, int y)
{
  return &self->cells[y + RUBIX_LATTICE_REACH][x + RUBIX_LATTICE_REACH];
}
