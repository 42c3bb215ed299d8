#include "solve/insertion/word.h"

RubixWord *
rubix_word_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (guint16));
}

void
rubix_word_push (RubixWord *self, const RubixSubpuzzle *sub, guint turn)
{
  const RubixTurn *added = &sub->turns[turn];
  const guint16 number = (guint16) turn;

  for (guint i = self->len; i > 0; i--) {
    const RubixTurn *earlier = &sub->turns[rubix_word_get (self, i - 1)];
    const int steps = (earlier->steps + added->steps) % added->period;

    if (earlier->move.axis != added->move.axis)
      break;
    if (earlier->block != added->block)
      continue;
    if (steps == 0)
      g_array_remove_index (self, i - 1);
    else
      g_array_index (self, guint16, i - 1) = (guint16) (added->block + steps - 1);
    return;
  }
  g_array_append_val (self, number);
}

void
rubix_word_append (RubixWord *self, const RubixSubpuzzle *sub, const RubixWord *other)
{
  for (guint i = 0; i < other->len; i++)
    rubix_word_push (self, sub, rubix_word_get (other, i));
}

void
rubix_word_append_inverse (RubixWord *self, const RubixSubpuzzle *sub, const RubixWord *other)
{
  for (guint i = other->len; i > 0; i--)
    rubix_word_push (self, sub, rubix_subpuzzle_invert_turn (sub, rubix_word_get (other, i - 1)));
}

RubixWord *
rubix_word_new_random (const RubixSubpuzzle *sub, guint length, GRand *random)
{
  RubixWord *self = rubix_word_new ();

  while (length-- > 0)
    rubix_word_push (self, sub, (guint) g_rand_int_range (random, 0, (gint32) sub->n_turns));
  return self;
}

void
rubix_word_trace (const RubixWord *self, const RubixSubpuzzle *sub, RubixPoint *images)
{
  for (guint point = 0; point < sub->n_points; point++)
    images[point] = (RubixPoint) point;
  for (guint i = 0; i < self->len; i++) {
    const RubixPoint *turned = rubix_subpuzzle_get_images (sub, rubix_word_get (self, i));

    for (guint point = 0; point < sub->n_points; point++)
      images[point] = turned[images[point]];
  }
}

RubixSkeleton *
rubix_skeleton_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (RubixMove));
}

void
rubix_skeleton_push (RubixSkeleton *self, const RubixPuzzle *puzzle, RubixMove move)
{
  const int order = (int) rubix_puzzle_get_axis (puzzle, move.axis)->order;
  guint partner = 0, most_saved = 0;
  RubixMove best = move;

  for (guint i = self->len; i > 0 && g_array_index (self, RubixMove, i - 1).axis == move.axis;
       i--) {
    RubixMove joined;
    const guint saved =
        rubix_moves_join (g_array_index (self, RubixMove, i - 1), move, order, &joined);

    if (saved > most_saved) {
      most_saved = saved;
      partner = i - 1;
      best = joined;
    }
  }
  if (most_saved == 0)
    g_array_append_val (self, move);
  else
    g_array_remove_index (self, partner);
  if (most_saved == 1)
    rubix_skeleton_push (self, puzzle, rubix_puzzle_with_amount (puzzle, best, best.amount));
}

void
rubix_skeleton_append_word (RubixSkeleton *self, const RubixSubpuzzle *sub, const RubixWord *word)
{
  for (guint i = 0; i < word->len; i++)
    rubix_skeleton_push (self, sub->puzzle, sub->turns[rubix_word_get (word, i)].move);
}

void
rubix_skeleton_append (RubixSkeleton *self, const RubixPuzzle *puzzle, const RubixSkeleton *other,
                       guint start)
{
  const RubixMove *moves = (const RubixMove *) (gconstpointer) other->data;

  while (start < other->len && self->len > 0 &&
         g_array_index (self, RubixMove, self->len - 1).axis == moves[start].axis)
    rubix_skeleton_push (self, puzzle, moves[start++]);
  if (start < other->len)
    g_array_append_vals (self, &moves[start], other->len - start);
}

void
rubix_skeleton_apply (const RubixSkeleton *self, RubixState *state)
{
  for (guint i = 0; i < self->len; i++)
    rubix_state_turn (state, g_array_index (self, RubixMove, i));
}

RubixAlgorithm *
rubix_skeleton_to_algorithm (const RubixSkeleton *self)
{
  RubixAlgorithm *moves = rubix_algorithm_new ();

  for (guint i = 0; i < self->len; i++)
    rubix_algorithm_append (moves, g_array_index (self, RubixMove, i));
  return moves;
}
