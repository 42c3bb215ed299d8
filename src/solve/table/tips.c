#include "solve/table/tips.h"

#include <glib/gi18n.h>

static guint
find_only_piece (const RubixPuzzle *puzzle, guint axis, guint layer)
{
  guint found = RUBIX_NONE;

  for (guint piece = 0; piece < rubix_puzzle_count_pieces (puzzle); piece++) {
    if (rubix_puzzle_get_layer (puzzle, piece, axis) != layer)
      continue;
    if (found != RUBIX_NONE)
      return RUBIX_NONE;
    found = piece;
  }
  return found;
}

/* Takes at most @most layers from one end of an axis, and says how many. */
static guint
add_stack (GArray *tips, const RubixPuzzle *puzzle, guint8 index, gboolean far, guint most)
{
  const RubixAxis *axis = rubix_puzzle_get_axis (puzzle, index);
  const RubixVector inward = rubix_vector_scale (axis->direction, far ? 1 : -1);
  const guint8 last = (guint8) (axis->n_layers - 1);
  guint8 depth = 0;

  for (; depth < most; depth++) {
    const guint8 layer = far ? (guint8) (last - depth) : depth;
    RubixTip tip = { find_only_piece (puzzle, index, layer),
                     RUBIX_NONE,
                     { index, far ? layer : 0, far ? last : layer, (gint8) axis->step } };

    if (tip.piece != RUBIX_NONE)
      tip.carrier = rubix_puzzle_find_neighbor (puzzle, tip.piece, inward);
    /* A piece of one color looks the same however it is turned. */
    if (tip.carrier == RUBIX_NONE || rubix_puzzle_get_piece (puzzle, tip.piece)->n_stickers < 2)
      break;
    g_array_append_val (tips, tip);
  }
  return depth;
}

GArray *
rubix_tips_list (const RubixPuzzle *puzzle)
{
  GArray *tips = g_array_new (FALSE, FALSE, sizeof (RubixTip));

  for (guint axis = 0; axis < rubix_puzzle_count_axes (puzzle); axis++) {
    const guint n_layers = rubix_puzzle_get_axis (puzzle, axis)->n_layers;
    const gboolean is_rod = n_layers == rubix_puzzle_count_pieces (puzzle);
    const guint n_near =
        add_stack (tips, puzzle, (guint8) axis, FALSE, is_rod ? n_layers / 2 : n_layers - 1);

    add_stack (tips, puzzle, (guint8) axis, TRUE, n_layers - 1 - n_near);
  }
  return tips;
}

gboolean *
rubix_tips_mark (const GArray *tips, const RubixPuzzle *puzzle)
{
  gboolean *marks = g_new0 (gboolean, rubix_puzzle_count_pieces (puzzle));

  for (guint i = 0; i < tips->len; i++)
    marks[g_array_index (tips, RubixTip, i).piece] = TRUE;
  return marks;
}

static gboolean
agrees (const RubixTip *tip, const RubixState *state)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);
  const RubixPiece *piece = rubix_puzzle_get_piece (puzzle, tip->piece);

  for (guint i = 0; i < piece->n_stickers; i++) {
    const guint face = rubix_puzzle_get_sticker (puzzle, piece->stickers[i])->face;
    const guint beneath = rubix_state_get_piece_color (
        state, tip->carrier, rubix_puzzle_get_face (puzzle, face)->normal);

    if (beneath != RUBIX_NONE && beneath != rubix_state_get_color (state, piece->stickers[i]))
      return FALSE;
  }
  return TRUE;
}

RubixAlgorithm *
rubix_tips_align (const GArray *tips, const RubixState *state)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);
  g_autoptr (RubixState) trial = rubix_state_copy (state);
  RubixAlgorithm *moves = rubix_algorithm_new ();

  for (guint i = 0; i < tips->len; i++) {
    const RubixTip *tip = &g_array_index (tips, RubixTip, i);
    const int order = (int) rubix_puzzle_get_axis (puzzle, tip->move.axis)->order;
    int amount = 0;

    for (; amount < order && !agrees (tip, trial); amount += tip->move.amount)
      rubix_state_turn (trial, tip->move);
    if (amount > 0 && amount < order)
      rubix_algorithm_append (moves, rubix_puzzle_with_amount (puzzle, tip->move, amount));
  }
  return moves;
}

RubixAlgorithm *
rubix_tips_match (const GArray *tips, const RubixState *state, const RubixState *goal)
{
  g_autoptr (RubixAlgorithm) moves = rubix_tips_align (tips, state);
  g_autoptr (RubixAlgorithm) back = rubix_tips_align (tips, goal);
  g_autoptr (RubixState) outcome = rubix_state_copy (state);
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);
  g_autoptr (RubixAlgorithm) turns = rubix_algorithm_new ();

  /* Tips do not disturb each other, so each one's turns there and back add up to one. */
  rubix_algorithm_invert (back);
  rubix_algorithm_extend (moves, back);
  for (guint i = 0; i < tips->len; i++) {
    RubixMove turn = g_array_index (tips, RubixTip, i).move;
    int amount = 0;

    for (guint j = 0; j < rubix_algorithm_get_length (moves); j++)
      if (rubix_move_same_layers (rubix_algorithm_get_move (moves, j), turn))
        amount += rubix_algorithm_get_move (moves, j).amount;
    turn = rubix_puzzle_with_amount (puzzle, turn, amount);
    if (turn.amount != 0)
      rubix_algorithm_append (turns, turn);
  }
  rubix_algorithm_apply (turns, outcome);
  return rubix_state_equal (outcome, goal) ? g_steal_pointer (&turns) : NULL;
}

void
rubix_tips_add_step (RubixSolution *solution, const RubixAlgorithm *turns)
{
  rubix_solution_add_step (solution, "tips", _ ("Turn the tips"),
                           _ ("Turn each piece that is a layer by itself until it matches the "
                              "piece beneath it."),
                           turns);
}
