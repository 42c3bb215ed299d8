/* A scrambling move picks a cut, and turns whichever side of it is smaller. */

#include "solve/scramble/scramble.h"

#define MAX_ATTEMPTS 32

guint
rubix_scramble_get_usual_length (const RubixPuzzle *puzzle)
{
  const guint layers = rubix_puzzle_count_most_layers (puzzle);

  return layers <= 4 ? 25 : 20 * (layers - 2);
}

static GArray *
list_blocks (const RubixPuzzle *puzzle)
{
  GArray *blocks = g_array_new (FALSE, FALSE, sizeof (RubixMove));

  for (guint axis = 0; axis < rubix_puzzle_count_axes (puzzle); axis++) {
    const guint n_layers = rubix_puzzle_get_axis (puzzle, axis)->n_layers;

    for (guint cut = 1; cut < n_layers; cut++) {
      const RubixMove near = { (guint8) axis, 0, (guint8) (cut - 1), 0 };
      const RubixMove far = { (guint8) axis, (guint8) cut, (guint8) (n_layers - 1), 0 };

      g_array_append_vals (blocks, 2 * cut <= n_layers ? &near : &far, 1);
    }
  }
  return blocks;
}

/* Whether @block was turned within the last @reach moves, with only parallel turns since. */
static gboolean
would_merge (const RubixAlgorithm *scramble, RubixMove block, guint reach)
{
  for (guint i = rubix_algorithm_get_length (scramble); i > 0 && reach > 0; i--, reach--) {
    const RubixMove earlier = rubix_algorithm_get_move (scramble, i - 1);

    if (earlier.axis != block.axis || rubix_move_same_layers (earlier, block))
      return earlier.axis == block.axis;
  }
  return FALSE;
}

static RubixAlgorithm *
draw (const RubixPuzzle *puzzle, const GArray *blocks, guint length, GRand *random)
{
  RubixAlgorithm *scramble = rubix_algorithm_new ();

  while (blocks->len > 0 && rubix_algorithm_get_length (scramble) < length) {
    const RubixMove block =
        g_array_index (blocks, RubixMove, g_rand_int_range (random, 0, (gint32) blocks->len));
    const RubixAxis *axis = rubix_puzzle_get_axis (puzzle, block.axis);
    const gint64 steps = g_rand_int_range (random, 1, (gint32) (axis->order / axis->step));
    /* Where one axis has all the cuts, blocks must come round again. */
    const guint reach = axis->n_layers - 1 == blocks->len ? blocks->len / 2 : G_MAXUINT;

    if (!would_merge (scramble, block, reach))
      rubix_algorithm_append (scramble,
                              rubix_puzzle_with_amount (puzzle, block, steps * axis->step));
  }
  return scramble;
}

static gboolean
leaves_solved (const RubixPuzzle *puzzle, const RubixAlgorithm *scramble)
{
  g_autoptr (RubixState) state = rubix_state_new_solved (puzzle);

  rubix_algorithm_apply (scramble, state);
  return rubix_state_is_solved (state);
}

RubixAlgorithm *
rubix_scramble_new (const RubixPuzzle *puzzle, guint length, GRand *random)
{
  g_autoptr (GArray) blocks = list_blocks (puzzle);
  RubixAlgorithm *scramble = draw (puzzle, blocks, length, random);

  /* Only a puzzle with a handful of cuts has any real chance of ending up solved. */
  for (guint attempt = 1;
       attempt < MAX_ATTEMPTS && blocks->len < 16 && leaves_solved (puzzle, scramble); attempt++) {
    rubix_algorithm_free (scramble);
    scramble = draw (puzzle, blocks, length, random);
  }
  return scramble;
}
