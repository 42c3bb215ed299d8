/* Each move of a scramble turns the outer block on one side of a random cut. */

#include "solve/scramble/scramble.h"

#include "search/blocks.h"

#define MAX_ATTEMPTS 32
#define MIN_LENGTH 25

/* Two neighboring pieces stay together until a cut between them is turned. This leaves about one
 * pair in 400 that never was, and comes to 72 turns of a Megaminx, where competitions have 70. */
#define TURNS_PER_CUT 6

static guint
choose_length (const RubixPuzzle *puzzle, GRand *random)
{
  const guint layers = rubix_puzzle_count_most_layers (puzzle);
  guint n_axes = 0, n_cuts = 0, n_half_turn_cuts = 0, length;

  for (guint i = 0; i < rubix_puzzle_count_axes (puzzle); i++) {
    const RubixAxis *axis = rubix_puzzle_get_axis (puzzle, i);

    n_axes += axis->n_layers > 1;
    n_cuts += axis->n_layers - 1;
    n_half_turn_cuts += axis->order == 2 * axis->step ? axis->n_layers - 1 : 0;
  }
  /* The two turns of a 1×2×2 must alternate, and come round every six. */
  if (n_axes == 2 && n_cuts == 2)
    return (guint) g_rand_int_range (random, 2, 5);
  if (n_axes > 3)
    length = MAX (MIN_LENGTH, TURNS_PER_CUT * n_cuts);
  else
    length = layers <= 3 ? MIN_LENGTH : 20 * (layers - 2);
  /* Where a layer has one way to turn, every turn may flip the same parity, and a fixed number of
   * them would reach half the states. With more ways, some flip it and some do not, but it takes
   * a fair share of such layers to even that out. */
  if (3 * n_half_turn_cuts > 2 * n_cuts && g_rand_boolean (random))
    length++;
  return length;
}

/* Whether @block was turned within the last @window moves, with only parallel turns since. */
static gboolean
would_merge (const RubixAlgorithm *scramble, RubixMove block, guint window)
{
  for (guint i = rubix_algorithm_get_length (scramble); i > 0 && window > 0; i--, window--) {
    const RubixMove earlier = rubix_algorithm_get_move (scramble, i - 1);

    if (earlier.axis != block.axis || rubix_move_same_layers (earlier, block))
      return earlier.axis == block.axis;
  }
  return FALSE;
}

static RubixAlgorithm *
make_random_turns (const RubixPuzzle *puzzle, const GArray *blocks, guint length, GRand *random)
{
  RubixAlgorithm *scramble = rubix_algorithm_new ();

  if (length == RUBIX_SCRAMBLE_USUAL_LENGTH)
    length = choose_length (puzzle, random);
  while (blocks->len > 0 && rubix_algorithm_get_length (scramble) < length) {
    const RubixMove block =
        g_array_index (blocks, RubixMove, g_rand_int_range (random, 0, (gint32) blocks->len));
    const RubixAxis *axis = rubix_puzzle_get_axis (puzzle, block.axis);
    const gint64 steps = g_rand_int_range (random, 1, (gint32) (axis->order / axis->step));
    /* Where one axis has all the cuts, blocks must come round again. */
    const guint window = axis->n_layers - 1 == blocks->len ? blocks->len / 2 : G_MAXUINT;

    if (!would_merge (scramble, block, window))
      rubix_algorithm_append (scramble,
                              rubix_puzzle_with_amount (puzzle, block, steps * axis->step));
  }
  return scramble;
}

static gboolean
is_solved_by_a_turn (const RubixPuzzle *puzzle, const GArray *blocks, RubixState *state)
{
  for (guint i = 0; i < blocks->len; i++) {
    RubixMove block = g_array_index (blocks, RubixMove, i);
    const RubixAxis *axis = rubix_puzzle_get_axis (puzzle, block.axis);

    block.amount = (gint8) axis->step;
    for (guint amount = 0; amount < axis->order; amount += axis->step) {
      rubix_state_turn (state, block);
      if (rubix_state_is_solved (state))
        return TRUE;
    }
  }
  return FALSE;
}

/* How many turns it takes to undo @scramble, where 2 stands for any more too. */
static guint
measure_depth (const RubixPuzzle *puzzle, const GArray *blocks, const RubixAlgorithm *scramble)
{
  g_autoptr (RubixState) state = rubix_state_new_solved (puzzle);

  rubix_algorithm_apply (scramble, state);
  if (rubix_state_is_solved (state))
    return 0;
  return is_solved_by_a_turn (puzzle, blocks, state) ? 1 : 2;
}

RubixAlgorithm *
rubix_scramble_new (const RubixPuzzle *puzzle, guint length, GRand *random)
{
  g_autoptr (GArray) blocks = rubix_blocks_list (puzzle);
  RubixAlgorithm *scramble = make_random_turns (puzzle, blocks, length, random);

  /* Only a puzzle with a handful of cuts has any real chance of ending up nearly solved. Some
   * cannot help it, so the later attempts ask only that it not be solved. */
  for (guint attempt = 1; attempt < MAX_ATTEMPTS && blocks->len < 16; attempt++) {
    const guint wanted = length > 1 && attempt < MAX_ATTEMPTS / 2 ? 2 : 1;

    if (measure_depth (puzzle, blocks, scramble) >= wanted)
      break;
    rubix_algorithm_free (scramble);
    scramble = make_random_turns (puzzle, blocks, length, random);
  }
  return scramble;
}
