#include "solve/two-phase/inner-cube.h"

#include "engine/shapes/catalog.h"

#define N_STICKERS 54

static guint
widen (const RubixPuzzle *puzzle, guint layer)
{
  return layer * (rubix_puzzle_count_most_layers (puzzle) - 1) / 2;
}

RubixState *
rubix_inner_cube_read (const RubixState *state)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);
  const guint side = rubix_puzzle_count_most_layers (puzzle);
  g_autoptr (RubixPuzzle) cube = rubix_catalog_open ("3x3x3", NULL);
  guint8 colors[N_STICKERS];

  for (guint i = 0; i < N_STICKERS; i++)
    colors[i] = (guint8) rubix_state_get_color (
        state, (i / 9 * side + widen (puzzle, i / 3 % 3)) * side + widen (puzzle, i % 3));
  return rubix_state_new (cube, colors);
}

RubixAlgorithm *
rubix_inner_cube_widen (const RubixAlgorithm *moves, const RubixPuzzle *puzzle)
{
  RubixAlgorithm *widened = rubix_algorithm_new ();

  for (guint i = 0; i < rubix_algorithm_get_length (moves); i++) {
    RubixMove move = rubix_algorithm_get_move (moves, i);

    move.first = move.last = (guint8) widen (puzzle, move.first);
    rubix_algorithm_append (widened, move);
  }
  return widened;
}
