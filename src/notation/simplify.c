/* Turns about one axis commute, so a run of them amounts to one angle for each layer. */

#include "notation/algorithm.h"

/* The moves kept so far. The last run of parallel ones may still change. */
typedef struct {
  const RubixPuzzle *puzzle;
  RubixMove *moves;
  guint length;
} Stack;

static guint
find_run (const Stack *stack)
{
  guint start = stack->length;

  while (start > 0 && stack->moves[start - 1].axis == stack->moves[stack->length - 1].axis)
    start--;
  return start;
}

/* Rewrites the last run as blocks of layers with the same angle, if that makes it shorter. */
static void
regroup (Stack *stack)
{
  const guint start = find_run (stack);
  const RubixAxis *axis = rubix_puzzle_get_axis (stack->puzzle, stack->moves[start].axis);
  int changes[RUBIX_MAX_LAYERS + 1]; /* of the angle, from each layer to the next */
  RubixMove blocks[RUBIX_MAX_LAYERS];
  guint n_blocks = 0;
  int angle = 0;

  memset (changes, 0, (axis->n_layers + 1) * sizeof *changes);
  for (guint i = start; i < stack->length; i++) {
    changes[stack->moves[i].first] += stack->moves[i].amount;
    changes[stack->moves[i].last + 1] -= stack->moves[i].amount;
  }
  for (guint layer = 0; layer < axis->n_layers; layer++) {
    angle += changes[layer];
    if (angle % (int) axis->order == 0)
      continue;
    if (n_blocks > 0 && changes[layer] % (int) axis->order == 0)
      blocks[n_blocks - 1].last = (guint8) layer;
    else
      blocks[n_blocks++] = rubix_puzzle_with_amount (
          stack->puzzle, (RubixMove){ stack->moves[start].axis, (guint8) layer, (guint8) layer },
          angle);
  }
  if (start + n_blocks < stack->length) {
    memcpy (&stack->moves[start], blocks, n_blocks * sizeof *blocks);
    stack->length = start + n_blocks;
  }
}

static void
push (Stack *stack, RubixMove move)
{
  guint i = stack->length;

  while (i > 0 && stack->moves[i - 1].axis == move.axis &&
         !rubix_move_same_layers (stack->moves[i - 1], move))
    i--;
  if (i > 0 && stack->moves[i - 1].axis == move.axis) {
    RubixMove *earlier = &stack->moves[i - 1];

    *earlier = rubix_puzzle_with_amount (stack->puzzle, move, earlier->amount + move.amount);
    if (earlier->amount == 0)
      memmove (earlier, earlier + 1, (stack->length-- - i) * sizeof *earlier);
  } else {
    stack->moves[stack->length++] = move;
  }
  if (stack->length > 1 &&
      stack->moves[stack->length - 2].axis == stack->moves[stack->length - 1].axis)
    regroup (stack);
}

RubixAlgorithm *
rubix_algorithm_simplify (const RubixAlgorithm *self, const RubixPuzzle *puzzle)
{
  g_autofree RubixMove *moves = g_new0 (RubixMove, rubix_algorithm_get_length (self) + 1);
  RubixAlgorithm *simple = rubix_algorithm_new ();
  Stack stack = { puzzle, moves, 0 };

  for (guint i = 0; i < rubix_algorithm_get_length (self); i++)
    push (&stack, rubix_algorithm_get_move (self, i));
  for (guint i = 0; i < stack.length; i++)
    rubix_algorithm_append (simple, moves[i]);
  return simple;
}
