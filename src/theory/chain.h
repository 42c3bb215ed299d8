#pragma once

#include <gio/gio.h>

#include "theory/permutation.h"

/* A stabilizer chain of the group that some permutations generate. Each level has a base point,
 * and is the part of the group that fixes the base points of all the levels before it. */
typedef struct RubixChain RubixChain;

typedef enum {
  RUBIX_CHAIN_SPARSE, /* has levels only for points that move */
  RUBIX_CHAIN_DENSE,  /* level k has the base point k */
} RubixChainBase;

/* @generators are RubixPermutations of one size. Returns NULL if canceled, or if the chain would
 * outgrow @max_bytes. */
RubixChain *rubix_chain_new (const GPtrArray *generators, RubixChainBase base, gssize max_bytes,
                             GCancellable *cancellable);
void rubix_chain_free (RubixChain *self);

guint rubix_chain_count_levels (const RubixChain *self);

/* How many points @level can take its base point to. The group's order is the product of these. */
guint rubix_chain_count_points (const RubixChain *self, guint level);

/* A member of @level that takes @point to the base point, or NULL if there is none. */
const RubixPermutation *rubix_chain_get_return (const RubixChain *self, guint level, guint point);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixChain, rubix_chain_free)
