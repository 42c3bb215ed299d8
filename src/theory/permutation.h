#pragma once

/* A permutation says where each sticker goes. Unlike a state, it tells look-alikes apart. */

#include "notation/algorithm.h"

typedef struct {
  guint size;
  guint32 images[];
} RubixPermutation;

RubixPermutation *rubix_permutation_new_identity (guint size);
RubixPermutation *rubix_permutation_new_effect (const RubixPuzzle *puzzle,
                                                const RubixAlgorithm *moves);
RubixPermutation *rubix_permutation_invert (const RubixPermutation *self);

/* @first and then @second. */
RubixPermutation *rubix_permutation_compose (const RubixPermutation *first,
                                             const RubixPermutation *second);

/* How many repetitions put every color of a solved @puzzle back in its place, in decimal. */
char *rubix_permutation_get_color_order (const RubixPermutation *self, const RubixPuzzle *puzzle);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixPermutation, g_free)
