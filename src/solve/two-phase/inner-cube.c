#include "solve/two-phase/inner-cube.h"

#include "engine/shapes/catalog.h"

/* The first layer of the block that @layer stands for. @layer may be the one past the last. */
static guint
find_block (guint layer, guint side, guint depth, const RubixPuzzle *puzzle)
{
  const guint n_layers = rubix_puzzle_count_most_layers (puzzle);

  if (layer == 0 || layer == side)
    return layer == 0 ? 0 : n_layers;
  return 2 * layer <= side ? depth - 1 + layer : n_layers - (depth - 1) - (side - layer);
}

/* The outermost of a face's block, and the middle one of any other. */
static guint
choose_layer (guint layer, guint side, guint depth, const RubixPuzzle *puzzle)
{
  const guint first = find_block (layer, side, depth, puzzle);
  const guint last = find_block (layer + 1, side, depth, puzzle) - 1;

  return layer == 0 ? first : layer == side - 1 ? last : (first + last) / 2;
}

RubixState *
rubix_inner_cube_read_at (const RubixState *state, guint side, guint depth)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);
  const guint n_layers = rubix_puzzle_count_most_layers (puzzle);
  g_autofree char *name = g_strdup_printf ("%ux%ux%u", side, side, side);
  g_autoptr (RubixPuzzle) cube = rubix_catalog_open (name, NULL);
  g_autofree guint8 *colors = g_malloc (rubix_puzzle_count_stickers (cube));

  for (guint i = 0; i < rubix_puzzle_count_stickers (cube); i++) {
    const guint row = choose_layer (i / side % side, side, depth, puzzle);
    const guint column = choose_layer (i % side, side, depth, puzzle);

    colors[i] = (guint8) rubix_state_get_color (
        state, (i / (side * side) * n_layers + row) * n_layers + column);
  }
  return rubix_state_new (cube, colors);
}

RubixAlgorithm *
rubix_inner_cube_widen_at (const RubixAlgorithm *moves, guint side, guint depth,
                           const RubixPuzzle *puzzle)
{
  RubixAlgorithm *widened = rubix_algorithm_new ();

  for (guint i = 0; i < rubix_algorithm_get_length (moves); i++) {
    RubixMove move = rubix_algorithm_get_move (moves, i);

    move.first = (guint8) find_block (move.first, side, depth, puzzle);
    move.last = (guint8) (find_block (move.last + 1U, side, depth, puzzle) - 1);
    rubix_algorithm_append (widened, move);
  }
  return widened;
}
