#pragma once

/* Divides a puzzle into subpuzzles that can be checked, and solved, one after another. */

#include "check/clusters.h"

typedef struct {
  RubixPuzzle *puzzle;
  GArray *symmetries; /* of RubixScheme, with the reflections */

  /* The pieces in no cluster: a cuboid's corners and middle pieces, or all of any other puzzle. */
  RubixSubpuzzle *core;
  RubixMembership *membership;

  GArray *clusters; /* of RubixCluster, in order of type */
} RubixDecomposition;

/* It never changes, and any thread may read it. Those of the last few puzzles are kept. */
RubixDecomposition *rubix_decomposition_get (const RubixPuzzle *puzzle);
void rubix_decomposition_unref (RubixDecomposition *self);

static inline const RubixCluster *
rubix_decomposition_get_cluster (const RubixDecomposition *self, guint index)
{
  return &g_array_index (self->clusters, RubixCluster, index);
}

static inline const RubixMembership *
rubix_decomposition_get_cluster_membership (const RubixDecomposition *self, guint index)
{
  const guint prototype = rubix_decomposition_get_cluster (self, index)->prototype;

  return rubix_decomposition_get_cluster (self, prototype)->membership;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixDecomposition, rubix_decomposition_unref)
