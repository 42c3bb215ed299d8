/* Expanding a script. Every node knows its length, so each move is written once, straight to its
 * place, however deeply it is nested and inverted. */

#include "notation/script-private.h"

void
rubix_script_free (RubixScript *self)
{
  rubix_puzzle_unref (self->puzzle);
  g_array_unref (self->nodes);
  g_free (self->text);
  g_free (self);
}

RubixMove
rubix_script_get_move (const RubixScript *self, const RubixNode *node, gboolean whole)
{
  RubixMove move = rubix_puzzle_with_amount (self->puzzle, node->move,
                                             (gint64) node->move.amount * node->amount);

  if (whole) {
    move.first = 0;
    move.last = (guint8) (rubix_puzzle_get_axis (self->puzzle, move.axis)->n_layers - 1);
  }
  return move;
}

/* A move of the expansion is the index of its node, negated if it is inverted. */
typedef gint32 Slot;

static void expand (const RubixScript *self, guint index, gboolean inverted, Slot *slots);

static void
copy_inverse (const Slot *from, Slot *to, guint length)
{
  for (guint i = 0; i < length; i++)
    to[i] = -from[length - 1 - i];
}

/* The nodes from @first up to @end, which come to @length moves. */
static void
expand_sequence (const RubixScript *self, guint first, guint end, guint length, gboolean inverted,
                 Slot *slots)
{
  guint done = 0;

  for (guint child = first; child < end; child = rubix_script_get_node (self, child)->end) {
    const guint child_length = rubix_script_get_node (self, child)->length;

    expand (self, child, inverted, slots + (inverted ? length - done - child_length : done));
    done += child_length;
  }
}

/* The inverse of [A: B] is [A: B'], and that of [A, B] is [B, A]. */
static void
expand_pair (const RubixScript *self, guint index, gboolean inverted, Slot *slots)
{
  const gboolean is_commutator = rubix_script_get_node (self, index)->type == RUBIX_NODE_COMMUTATOR;
  const guint parts[] = { index + 1, rubix_script_get_node (self, index + 1)->end };
  const guint a = parts[is_commutator && inverted], b = parts[!(is_commutator && inverted)];
  const guint a_length = rubix_script_get_node (self, a)->length;
  const guint b_length = rubix_script_get_node (self, b)->length;

  expand (self, a, FALSE, slots);
  expand (self, b, inverted && !is_commutator, slots + a_length);
  copy_inverse (slots, slots + a_length + b_length, a_length);
  if (is_commutator)
    copy_inverse (slots + a_length, slots + a_length + b_length + a_length, b_length);
}

static void
expand (const RubixScript *self, guint index, gboolean inverted, Slot *slots)
{
  const RubixNode *node = rubix_script_get_node (self, index);
  guint once;

  if (node->length == 0)
    return;
  if (node->type == RUBIX_NODE_MOVE) {
    *slots = inverted ? -(Slot) index : (Slot) index;
    return;
  }

  once = node->length / (guint) ABS (node->amount);
  inverted = inverted != (node->amount < 0);
  if (node->type == RUBIX_NODE_CONJUGATE || node->type == RUBIX_NODE_COMMUTATOR)
    expand_pair (self, index, inverted, slots);
  else
    expand_sequence (self, index + 1, node->end, once, inverted, slots);
  for (guint i = once; i < node->length; i++)
    slots[i] = slots[i - once];
}

static RubixAlgorithm *
expand_range (const RubixScript *self, guint first, guint end, GArray *sources)
{
  RubixAlgorithm *moves = rubix_algorithm_new ();
  g_autofree Slot *slots = NULL;
  guint length = 0;

  for (guint child = first; child < end; child = rubix_script_get_node (self, child)->end)
    length += rubix_script_get_node (self, child)->length;
  slots = g_new0 (Slot, length + 1);
  expand_sequence (self, first, end, length, FALSE, slots);

  for (guint i = 0; i < length; i++) {
    const RubixNode *node = rubix_script_get_node (self, (guint) ABS (slots[i]));
    const RubixMove move = rubix_script_get_move (self, node, node[-1].type == RUBIX_NODE_ROTATION);

    rubix_algorithm_append (moves, slots[i] < 0 ? rubix_move_invert (move) : move);
    if (sources != NULL)
      g_array_append_val (sources, node->span);
  }
  return moves;
}

RubixAlgorithm *
rubix_script_expand (const RubixScript *self, GArray *sources)
{
  return expand_range (self, 1, self->nodes->len, sources);
}

GPtrArray *
rubix_script_expand_list (const RubixScript *self)
{
  GPtrArray *list = g_ptr_array_new_with_free_func ((GDestroyNotify) rubix_algorithm_free);
  guint first = 1;

  for (guint index = 1; index < self->nodes->len; index = rubix_script_get_node (self, index)->end)
    if (rubix_script_get_node (self, index)->type == RUBIX_NODE_COMMA) {
      g_ptr_array_add (list, expand_range (self, first, index, NULL));
      first = index;
    }
  g_ptr_array_add (list, expand_range (self, first, self->nodes->len, NULL));
  return list;
}

/* Within a move, that is its first use. After it, that is everything written so far, with the
 * repeats and the returns of the brackets that have closed. */
guint
rubix_script_count_moves_to (const GArray *sources, guint offset)
{
  for (guint i = 0; i < sources->len; i++) {
    const RubixSpan span = g_array_index (sources, RubixSpan, i);

    if (span.start >= offset)
      return i;
    if (offset <= span.end)
      return i + 1;
  }
  return sources->len;
}
