/* Cuts through the center have two equal sides. All of them spare one and the same corner, which
 * then holds the grip, so that turns never add up to a rotation of the whole puzzle. */

#include "search/blocks.h"

static guint
find_farthest_piece (const RubixPuzzle *puzzle, RubixVector direction)
{
  guint farthest = 0;

  for (guint piece = 1; piece < rubix_puzzle_count_pieces (puzzle); piece++)
    if (rubix_vector_dot (rubix_puzzle_get_piece (puzzle, piece)->position, direction) >
        rubix_vector_dot (rubix_puzzle_get_piece (puzzle, farthest)->position, direction) +
            RUBIX_EPSILON)
      farthest = piece;
  return farthest;
}

static GArray *
list_sparing (const RubixPuzzle *puzzle, RubixVector direction)
{
  const guint held = find_farthest_piece (puzzle, direction);
  GArray *blocks = g_array_new (FALSE, FALSE, sizeof (RubixMove));

  for (guint index = 0; index < rubix_puzzle_count_axes (puzzle); index++) {
    const RubixAxis *axis = rubix_puzzle_get_axis (puzzle, index);

    for (guint cut = 1; cut < axis->n_layers; cut++) {
      const RubixMove near = { (guint8) index, 0, (guint8) (cut - 1) };
      const RubixMove far = { (guint8) index, (guint8) cut, (guint8) (axis->n_layers - 1) };
      const gboolean turns_near = fabs (axis->cuts[cut]) > RUBIX_EPSILON
                                      ? axis->cuts[cut] > 0
                                      : rubix_puzzle_moves_piece (puzzle, far, held);

      g_array_append_vals (blocks, turns_near ? &near : &far, 1);
    }
  }
  return blocks;
}

static gsize
measure_names (const RubixPuzzle *puzzle, const GArray *blocks)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < blocks->len; i++)
    rubix_puzzle_write_move (puzzle, g_array_index (blocks, RubixMove, i), names);
  return names->len;
}

/* A cube is held at the back and turned by R, U and F, but a Skewb is held at the front. A
 * notation shows which it was made for by giving those moves the shorter names. */
GArray *
rubix_blocks_list (const RubixPuzzle *puzzle)
{
  g_autoptr (GArray) back = list_sparing (puzzle, (RubixVector){ -1, -1, -1 });
  g_autoptr (GArray) front = list_sparing (puzzle, (RubixVector){ 1, 1, 1 });

  return g_array_ref (measure_names (puzzle, front) < measure_names (puzzle, back) ? front : back);
}

GPtrArray *
rubix_blocks_list_generators (const RubixPuzzle *puzzle, gboolean both_sides)
{
  g_autoptr (GArray) blocks = rubix_blocks_list (puzzle);

  for (guint i = blocks->len; both_sides && i-- > 0;) {
    const RubixMove block = g_array_index (blocks, RubixMove, i);
    const RubixAxis *axis = rubix_puzzle_get_axis (puzzle, block.axis);
    const RubixMove other = { block.axis, block.first > 0 ? 0 : block.last + 1,
                              block.first > 0 ? block.first - 1 : (guint8) (axis->n_layers - 1) };

    if (fabs (axis->cuts[MAX (block.first, other.first)]) <= RUBIX_EPSILON)
      g_array_insert_val (blocks, i + 1, other);
  }
  return rubix_blocks_to_generators (blocks, puzzle);
}

/* The step goes the way that its name has no prime. */
GPtrArray *
rubix_blocks_to_generators (const GArray *blocks, const RubixPuzzle *puzzle)
{
  GPtrArray *generators = g_ptr_array_new_with_free_func ((GDestroyNotify) rubix_algorithm_free);
  g_autoptr (GString) name = g_string_new (NULL);

  for (guint i = 0; i < blocks->len; i++) {
    RubixMove move = g_array_index (blocks, RubixMove, i);
    RubixAlgorithm *generator = rubix_algorithm_new ();

    move.amount = (gint8) rubix_puzzle_get_axis (puzzle, move.axis)->step;
    rubix_algorithm_append (generator, rubix_puzzle_write_move (puzzle, move, name) > 0
                                           ? move
                                           : rubix_move_invert (move));
    g_ptr_array_add (generators, generator);
  }
  return generators;
}

RubixAlgorithm *
rubix_blocks_list_turns (const GArray *blocks, const RubixPuzzle *puzzle)
{
  RubixAlgorithm *turns = rubix_algorithm_new ();

  for (guint i = 0; i < blocks->len; i++) {
    const RubixMove block = g_array_index (blocks, RubixMove, i);
    const RubixAxis *axis = rubix_puzzle_get_axis (puzzle, block.axis);

    for (guint amount = axis->step; amount < axis->order; amount += axis->step)
      rubix_algorithm_append (turns, rubix_puzzle_with_amount (puzzle, block, amount));
  }
  return turns;
}
