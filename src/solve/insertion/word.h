#pragma once

/* Sequences of moves that cancel and merge as they grow. A word is a GArray of one subpuzzle's
 * turns, by their numbers. A skeleton is a GArray of RubixMove: a solution in the making, which may
 * use the turns of many subpuzzles. */

#include "notation/algorithm.h"
#include "theory/subpuzzle.h"

typedef GArray RubixWord;
typedef GArray RubixSkeleton;

RubixWord *rubix_word_new (void);

static inline guint16
rubix_word_get (const RubixWord *self, guint index)
{
  return g_array_index (self, guint16, index);
}

/* These join turns of the same layers, also across the turns parallel to them. */
void rubix_word_push (RubixWord *self, const RubixSubpuzzle *sub, guint turn);
void rubix_word_append (RubixWord *self, const RubixSubpuzzle *sub, const RubixWord *other);
void rubix_word_append_inverse (RubixWord *self, const RubixSubpuzzle *sub, const RubixWord *other);

RubixWord *rubix_word_new_random (const RubixSubpuzzle *sub, guint length, GRand *random);

/* Where the word takes each point. */
void rubix_word_trace (const RubixWord *self, const RubixSubpuzzle *sub, RubixPoint *images);

RubixSkeleton *rubix_skeleton_new (void);

/* These also join blocks that touch, and take one block out of another. */
void rubix_skeleton_push (RubixSkeleton *self, const RubixPuzzle *puzzle, RubixMove move);
void rubix_skeleton_append_word (RubixSkeleton *self, const RubixSubpuzzle *sub,
                                 const RubixWord *word);

/* Appends the moves of @other from @start on. They must be joined among themselves already. */
void rubix_skeleton_append (RubixSkeleton *self, const RubixPuzzle *puzzle,
                            const RubixSkeleton *other, guint start);

void rubix_skeleton_apply (const RubixSkeleton *self, RubixState *state);

RubixAlgorithm *rubix_skeleton_to_algorithm (const RubixSkeleton *self);

/* How many moves are saved, from 0 to 2, by joining two moves about one axis of this @order. If
 * that is 1, @joined is the move that is left, though its amount may go the long way round. */
static inline guint
rubix_moves_join (RubixMove a, RubixMove b, int order, RubixMove *joined)
{
  const gboolean same = a.amount == b.amount || ABS (a.amount - b.amount) == order;
  const gboolean opposite = a.amount == -b.amount || ABS (a.amount + b.amount) == order;
  const RubixMove wider = a.last - a.first > b.last - b.first ? a : b;

  *joined = wider;
  if (a.first == b.first && a.last == b.last) {
    joined->amount = (gint8) (a.amount + b.amount);
    return opposite ? 2 : 1;
  }
  if (same && (a.last + 1 == b.first || b.last + 1 == a.first)) {
    joined->first = MIN (a.first, b.first);
    joined->last = MAX (a.last, b.last);
    return 1;
  }
  if (opposite && a.first == b.first)
    joined->first = (guint8) (MIN (a.last, b.last) + 1);
  else if (opposite && a.last == b.last)
    joined->last = (guint8) (MAX (a.first, b.first) - 1);
  else
    return 0;
  return 1;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixWord, g_array_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixSkeleton, g_array_unref)
