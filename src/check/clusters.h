#pragma once

/* A cluster is the pieces of a cuboid that lie in the same inner slices. Clusters of one type are
 * independent of one another. */

#include "check/membership.h"

typedef enum {
  RUBIX_CLUSTER_EDGES,
  RUBIX_CLUSTER_DIAGONALS, /* centers whose macros may disturb the other centers */
  RUBIX_CLUSTER_CENTERS,
} RubixClusterType;

typedef struct {
  RubixClusterType type;
  RubixSubpuzzle *sub;
  guint n_turns[2]; /* its turns start with those of its first slices, and of its second */
  guint prototype;  /* the first cluster that is just like this one */

  /* What is checked. Edges are checked along with the core, to which their parities may be tied. */
  RubixSubpuzzle *checked;
  RubixMembership *membership; /* only in a prototype */

  RubixSubpuzzle *spared; /* for diagonals, the edges in the same slices, with the same turns */
} RubixCluster;

/* The RubixClusters of @cuboid, which they borrow, in order of type. @core receives the rest. */
GArray *rubix_clusters_list (const RubixPuzzle *cuboid, RubixSubpuzzle **core);
