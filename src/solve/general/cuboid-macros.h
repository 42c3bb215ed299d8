#pragma once

/* A cuboid's macros follow a fixed pattern, so they need no search. */

#include "check/clusters.h"
#include "solve/insertion/macro-table.h"

/* The macros for a cluster and all that are like it. */
typedef struct {
  RubixSubpuzzle *sub;
  RubixMacroTable *table;
} RubixClusterMacros;

/* The subpuzzle that @cluster's macros are words of. Where lengths are in turns of @outer_blocks,
 * it has the block from each slice to its face too, which is the cheaper setup. */
RubixSubpuzzle *rubix_cluster_make_subpuzzle (const RubixCluster *cluster, gboolean outer_blocks);

/* Returns NULL if canceled. */
RubixClusterMacros *rubix_cluster_collect_macros (const RubixCluster *cluster,
                                                  gboolean outer_blocks, GCancellable *cancellable);
void rubix_cluster_macros_free (RubixClusterMacros *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixClusterMacros, rubix_cluster_macros_free)
