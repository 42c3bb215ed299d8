#pragma once

/* Tells exactly which arrangements of a subpuzzle its turns can solve.
 *
 * A stabilizer chain over all the points would be slow to build. But 3-cycles can sort a free
 * orbit, so only its parity and its sum of twists matter. The chain is of that reduced group. */

#include "theory/chain.h"
#include "theory/subpuzzle.h"

typedef struct RubixMembership RubixMembership;

/* Borrows @sub. @is_free says for each orbit whether it is free; with NULL, those are taken that
 * can be proven so. Returns NULL if canceled. */
RubixMembership *rubix_membership_new (const RubixSubpuzzle *sub, const gboolean *is_free,
                                       GCancellable *cancellable);
void rubix_membership_free (RubixMembership *self);

gboolean rubix_membership_is_free (const RubixMembership *self, guint orbit);

/* Whether turns can solve @homes, in which each orbit must hold the right pieces. */
gboolean rubix_membership_test (const RubixMembership *self, const guint8 *homes);

/* Whether they can take @homes to @goal. @cosets is as for rubix_chain_sift(), and leads to an
 * arrangement that 3-cycles in the free orbits can finish. */
gboolean rubix_membership_connect (const RubixMembership *self, const guint8 *homes,
                                   const guint8 *goal, GArray *cosets);

/* The reduced group: its dense chain, and what each turn does in it. */
RubixChain *rubix_membership_get_chain (RubixMembership *self);
const RubixPermutation *rubix_membership_get_turn (const RubixMembership *self, guint turn);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixMembership, rubix_membership_free)
