#include "solve/insertion/outer-blocks.h"

#define N_AXES 3

guint
rubix_run_read (RubixRun *self, const RubixSkeleton *skeleton, guint start, int step,
                const RubixPuzzle *cuboid)
{
  const RubixMove *moves = (const RubixMove *) (gconstpointer) skeleton->data;
  const guint n_layers = rubix_puzzle_get_axis (cuboid, moves[start].axis)->n_layers;
  guint i = start;

  memset (self->amounts, 0, sizeof self->amounts);
  for (; i < skeleton->len && moves[i].axis == moves[start].axis; i += (guint) step) {
    guint8 *before = &self->amounts[moves[i].first], *after = &self->amounts[moves[i].last + 1];

    *before = (guint8) (*before - moves[i].amount) % 4;
    *after = (guint8) (*after + moves[i].amount) % 4;
  }
  self->amounts[0] = self->amounts[n_layers] = 0;
  return i;
}

guint
rubix_skeleton_count_outer_blocks (const RubixSkeleton *self, const RubixPuzzle *cuboid)
{
  guint n_turns = 0;

  for (guint i = 0, end; i < self->len;) {
    RubixRun run;

    for (end = rubix_run_read (&run, self, i, 1, cuboid); i < end; i++) {
      const RubixMove move = g_array_index (self, RubixMove, i);

      n_turns += (guint) (run.amounts[move.first] != 0) + (run.amounts[move.last + 1] != 0);
      run.amounts[move.first] = run.amounts[move.last + 1] = 0;
    }
  }
  return n_turns;
}

/* Unlike rubix_skeleton_push(), this never makes a slice of two blocks. */
static void
push_block (RubixSkeleton *blocks, const RubixPuzzle *puzzle, RubixMove turn)
{
  guint place = blocks->len;

  for (guint i = blocks->len; i-- > 0 && g_array_index (blocks, RubixMove, i).axis == turn.axis;)
    if (rubix_move_same_layers (g_array_index (blocks, RubixMove, i), turn)) {
      turn.amount = (gint8) (turn.amount + g_array_index (blocks, RubixMove, i).amount);
      place = i;
      g_array_remove_index (blocks, i);
      break;
    }
  turn = rubix_puzzle_with_amount (puzzle, turn, turn.amount);
  if (turn.amount != 0)
    g_array_insert_val (blocks, place, turn);
}

/* Turns the layers before @cut by the amount of @move, or if @is_far those after it back. */
static void
push_cut (RubixSkeleton *blocks, const RubixPuzzle *puzzle, RubixMove move, guint cut,
          gboolean is_far)
{
  const guint n_layers = rubix_puzzle_get_axis (puzzle, move.axis)->n_layers;
  const RubixMove near = { move.axis, 0, (guint8) (cut - 1), move.amount };
  const RubixMove far = { move.axis, (guint8) cut, (guint8) (n_layers - 1), (gint8) -move.amount };

  if (cut > 0 && cut < n_layers)
    push_block (blocks, puzzle, is_far ? far : near);
}

RubixAlgorithm *
rubix_skeleton_share_cuts (const RubixSkeleton *self, const RubixPuzzle *cuboid)
{
  g_autoptr (RubixSkeleton) blocks = rubix_skeleton_new ();
  g_autoptr (RubixSkeleton) joined = rubix_skeleton_new ();

  for (guint i = 0; i < self->len; i++) {
    const RubixMove move = g_array_index (self, RubixMove, i);
    const gboolean is_far =
        move.first + move.last >= (int) rubix_puzzle_get_axis (cuboid, move.axis)->n_layers;

    if (rubix_puzzle_is_rotation (cuboid, move))
      push_block (blocks, cuboid, move);
    push_cut (blocks, cuboid, move, move.last + 1U, is_far);
    push_cut (blocks, cuboid, rubix_move_invert (move), move.first, is_far);
  }
  for (guint i = 0; i < blocks->len; i++)
    rubix_skeleton_push (joined, cuboid, g_array_index (blocks, RubixMove, i));
  return rubix_skeleton_to_algorithm (joined);
}

/* A move through the middle turns the outer blocks back, and rotates the cube. That is left out, so
 * the later moves are aimed at where their axes are without it. */
RubixAlgorithm *
rubix_skeleton_to_outer_blocks (const RubixSkeleton *self, const RubixPuzzle *cube)
{
  const guint middle = rubix_puzzle_count_most_layers (cube) / 2;
  g_autoptr (RubixSkeleton) blocks = rubix_skeleton_new ();
  RubixVector directions[N_AXES];

  for (guint axis = 0; axis < N_AXES; axis++)
    directions[axis] = rubix_puzzle_get_axis (cube, axis)->direction;
  for (guint i = 0; i < self->len; i++) {
    const RubixMove original = g_array_index (self, RubixMove, i);
    const RubixMove move = rubix_move_aim (original, directions[original.axis], cube);

    push_cut (blocks, cube, move, move.last + 1U, move.last >= middle);
    push_cut (blocks, cube, rubix_move_invert (move), move.first, move.first > middle);
    if (move.first <= middle && move.last >= middle) {
      const RubixRotation back = rubix_rotation_about (
          rubix_puzzle_get_axis (cube, move.axis)->direction, -rubix_puzzle_get_angle (cube, move));

      for (guint axis = 0; axis < N_AXES; axis++)
        directions[axis] = rubix_rotation_apply (&back, directions[axis]);
    }
  }
  return rubix_skeleton_to_algorithm (blocks);
}
