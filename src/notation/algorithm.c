#include "notation/algorithm.h"

struct RubixAlgorithm {
  GArray *moves;
};

#define MOVE(self, index) g_array_index ((self)->moves, RubixMove, (index))

RubixAlgorithm *
rubix_algorithm_new (void)
{
  RubixAlgorithm *self = g_new (RubixAlgorithm, 1);

  self->moves = g_array_new (FALSE, FALSE, sizeof (RubixMove));
  return self;
}

RubixAlgorithm *
rubix_algorithm_copy (const RubixAlgorithm *self)
{
  RubixAlgorithm *copy = rubix_algorithm_new ();

  rubix_algorithm_extend (copy, self);
  return copy;
}

void
rubix_algorithm_free (RubixAlgorithm *self)
{
  g_array_unref (self->moves);
  g_free (self);
}

guint
rubix_algorithm_get_length (const RubixAlgorithm *self)
{
  return self->moves->len;
}

RubixMove
rubix_algorithm_get_move (const RubixAlgorithm *self, guint index)
{
  return MOVE (self, index);
}

gboolean
rubix_algorithm_equal (const RubixAlgorithm *a, const RubixAlgorithm *b)
{
  return a->moves->len == b->moves->len &&
         (a->moves->len == 0 ||
          memcmp (a->moves->data, b->moves->data, a->moves->len * sizeof (RubixMove)) == 0);
}

void
rubix_algorithm_append (RubixAlgorithm *self, RubixMove move)
{
  g_array_append_val (self->moves, move);
}

void
rubix_algorithm_extend (RubixAlgorithm *self, const RubixAlgorithm *other)
{
  g_return_if_fail (self != other);

  g_array_append_vals (self->moves, other->moves->data, other->moves->len);
}

void
rubix_algorithm_invert (RubixAlgorithm *self)
{
  for (guint i = 0, j = self->moves->len; i < j; i++) {
    const RubixMove early = MOVE (self, i);

    j--;
    MOVE (self, i) = rubix_move_invert (MOVE (self, j));
    MOVE (self, j) = rubix_move_invert (early);
  }
}

/* A mirror reverses a turn. If it also reverses the axis, the two reversals cancel. */
RubixMove
rubix_move_mirror (RubixMove move, const RubixPuzzle *puzzle)
{
  RubixVector image = rubix_puzzle_get_axis (puzzle, move.axis)->direction;

  image.x = -image.x;
  for (guint i = 0; i < rubix_puzzle_count_axes (puzzle); i++) {
    const RubixAxis *axis = rubix_puzzle_get_axis (puzzle, i);
    const guint last = axis->n_layers - 1;

    if (rubix_vector_near (axis->direction, image))
      return (RubixMove){ (guint8) i, move.first, move.last, (gint8) -move.amount };
    if (rubix_vector_near (axis->direction, rubix_vector_scale (image, -1)))
      return (RubixMove){ (guint8) i, (guint8) (last - move.last), (guint8) (last - move.first),
                          move.amount };
  }
  g_return_val_if_reached (move);
}

void
rubix_algorithm_mirror (RubixAlgorithm *self, const RubixPuzzle *puzzle)
{
  for (guint i = 0; i < self->moves->len; i++)
    MOVE (self, i) = rubix_move_mirror (MOVE (self, i), puzzle);
}

guint
rubix_algorithm_count_turns (const RubixAlgorithm *self, const RubixPuzzle *puzzle, guint length)
{
  guint turns = 0;

  for (guint i = 0; i < MIN (length, self->moves->len); i++)
    turns += !rubix_puzzle_is_rotation (puzzle, MOVE (self, i));
  return turns;
}

void
rubix_algorithm_apply (const RubixAlgorithm *self, RubixState *state)
{
  rubix_algorithm_seek (self, state, 0, self->moves->len);
}

void
rubix_algorithm_seek (const RubixAlgorithm *self, RubixState *state, guint from, guint to)
{
  g_return_if_fail (MAX (from, to) <= self->moves->len);

  for (; from < to; from++)
    rubix_state_turn (state, MOVE (self, from));
  for (; from > to; from--)
    rubix_state_turn (state, rubix_move_invert (MOVE (self, from - 1)));
}
