#include "solve/lessons/big-cube/grid.h"

RubixGrid
rubix_grid_new (const RubixPuzzle *puzzle, RubixCuboidFace face, RubixVector right)
{
  const RubixFace *geometry = rubix_puzzle_get_face (puzzle, face);
  const double along = rubix_vector_dot (geometry->right, right);

  if (fabs (along) > RUBIX_EPSILON)
    return (RubixGrid){ face, along > 0 ? 0 : 2 };
  return (RubixGrid){ face, rubix_vector_dot (geometry->down, right) < 0 ? 1 : 3 };
}

RubixCell
rubix_cell_turn (RubixCell self, guint size, guint quarters)
{
  for (guint i = 0; i < quarters % 4; i++)
    self = (RubixCell){ self.column, size - 1 - self.row };
  return self;
}

guint
rubix_grid_get_sticker (RubixGrid self, const RubixPuzzle *puzzle, RubixCell cell)
{
  const guint size = rubix_cube_get_size (puzzle);
  const RubixCell unturned = rubix_cell_turn (cell, size, 4 - self.quarters);

  return rubix_puzzle_get_face (puzzle, self.face)->first_sticker + unturned.row * size +
         unturned.column;
}

guint
rubix_grid_get_color (RubixGrid self, const RubixState *state, RubixCell cell)
{
  return rubix_state_get_color (
      state, rubix_grid_get_sticker (self, rubix_state_get_puzzle (state), cell));
}

guint
rubix_cube_get_size (const RubixPuzzle *puzzle)
{
  return rubix_puzzle_get_axis (puzzle, 0)->n_layers;
}

RubixVector
rubix_cube_get_normal (const RubixPuzzle *puzzle, guint face)
{
  return rubix_puzzle_get_face (puzzle, face)->normal;
}

RubixMove
rubix_cube_turn_slice (const RubixPuzzle *puzzle, guint axis, guint layer, int quarters)
{
  const guint first = layer == 1 ? 0 : layer;
  const guint last = layer == rubix_cube_get_size (puzzle) - 2 ? layer + 1 : layer;
  const RubixMove move = { (guint8) axis, (guint8) first, (guint8) last, 0 };

  /* A half turn is written without a prime, as seen from the nearer face. */
  if (quarters % 4 != 0 && quarters % 2 == 0)
    return (RubixMove){ move.axis, move.first, move.last,
                        2 * layer + 1 < rubix_cube_get_size (puzzle) ? 2 : -2 };
  return rubix_puzzle_with_amount (puzzle, move, quarters);
}

void
rubix_cube_append_turn (RubixAlgorithm *moves, const RubixPuzzle *puzzle, RubixCuboidFace face,
                        guint quarters)
{
  if (quarters % 4 != 0)
    rubix_algorithm_append (moves, rubix_cuboid_face_turn (puzzle, face, (int) (quarters % 4)));
}
