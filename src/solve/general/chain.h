#pragma once

/* A stabilizer chain tells exactly which arrangements of labels some permutations can sort. */

#include <gio/gio.h>

#include "solve/general/word.h"

typedef struct RubixChain RubixChain;

/* @images holds a permutation of @n_points for each turn of @part. Both are borrowed. Returns NULL
 * if canceled. Labels that look alike are cheapest on the last points. */
RubixChain *rubix_chain_new (const RubixPart *part, const RubixPoint *images, guint n_points,
                             GCancellable *cancellable);
void rubix_chain_free (RubixChain *self);

/* Finds a short word for every link of the chain. Fails if canceled. */
gboolean rubix_chain_spell (RubixChain *self, GCancellable *cancellable);

/* Whether some turns take @labels to @goal. If @word is given, the chain must have been spelled,
 * and such turns are appended. */
gboolean rubix_chain_sort (const RubixChain *self, const guint8 *labels, const guint8 *goal,
                           RubixWord *word);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixChain, rubix_chain_free)
