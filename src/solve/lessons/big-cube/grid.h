#pragma once

/* A face of a big cube as rows and columns, and the turns that the lesson makes there. */

#include "engine/shapes/cuboid/cuboid.h"
#include "notation/algorithm.h"

/* Every step keeps a mark for each sticker. So beyond this size, a step is a whole bar or a whole
 * round of wings instead of one piece. */
#define RUBIX_MAX_DETAILED_SIZE 33

/* A face as it would look after some clockwise turns. Rows and columns count from 0 at the upper
 * left corner. */
typedef struct {
  RubixCuboidFace face;
  guint quarters;
} RubixGrid;

typedef struct {
  guint row, column;
} RubixCell;

/* The grid of @face whose columns count toward @right. */
RubixGrid rubix_grid_new (const RubixPuzzle *puzzle, RubixCuboidFace face, RubixVector right);

static inline RubixGrid
rubix_grid_turn (RubixGrid self, guint quarters)
{
  return (RubixGrid){ self.face, (self.quarters + quarters) % 4 };
}

/* The clockwise quarters that lead from @self to @other, a grid of the same face. */
static inline guint
rubix_grid_count_quarters (RubixGrid self, RubixGrid other)
{
  return (4 + other.quarters - self.quarters) % 4;
}

/* Where clockwise turns take a cell, on a face with @size rows. */
RubixCell rubix_cell_turn (RubixCell self, guint size, guint quarters);

guint rubix_grid_get_sticker (RubixGrid self, const RubixPuzzle *puzzle, RubixCell cell);
guint rubix_grid_get_color (RubixGrid self, const RubixState *state, RubixCell cell);

guint rubix_cube_get_size (const RubixPuzzle *puzzle);
RubixVector rubix_cube_get_normal (const RubixPuzzle *puzzle, guint face);

/* A turn of one inner layer. Next to an outer layer it takes that along, which is easier on the
 * hands and moves no other center or wing. */
RubixMove rubix_cube_turn_slice (const RubixPuzzle *puzzle, guint axis, guint layer, int quarters);

/* Appends a turn of @face, unless @quarters make none. */
void rubix_cube_append_turn (RubixAlgorithm *moves, const RubixPuzzle *puzzle, RubixCuboidFace face,
                             guint quarters);
