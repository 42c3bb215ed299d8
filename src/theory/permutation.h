#pragma once

/* A permutation says where each sticker, or each of any numbered things, goes. Unlike a state, it
 * tells look-alikes apart. Free one with g_free(). */

#include "notation/algorithm.h"

typedef struct {
  guint size;
  guint32 images[];
} RubixPermutation;

RubixPermutation *rubix_permutation_new_identity (guint size);
RubixPermutation *rubix_permutation_new_effect (const RubixPuzzle *puzzle,
                                                const RubixAlgorithm *moves);
RubixPermutation *rubix_permutation_new_move (const RubixPuzzle *puzzle, RubixMove move);
RubixPermutation *rubix_permutation_copy (const RubixPermutation *self);
RubixPermutation *rubix_permutation_invert (const RubixPermutation *self);

/* Follows @self with @next. */
void rubix_permutation_extend (RubixPermutation *self, const RubixPermutation *next);

/* Whether @values, which are the numbers below @n in some order, are in an odd one. */
gboolean rubix_sequence_is_odd (const guint8 *values, guint n);

/* How many repetitions put every color of a solved @puzzle back in its place, in decimal. */
char *rubix_permutation_get_color_order (const RubixPermutation *self, const RubixPuzzle *puzzle);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixPermutation, g_free)
