#pragma once

/* A layout divides a puzzle into the parts that are checked and solved one after another. */

#include "engine/scheme.h"
#include "solve/general/core.h"

typedef enum {
  RUBIX_CLUSTER_EDGES,
  RUBIX_CLUSTER_DIAGONALS, /* centers whose macros may disturb the other centers */
  RUBIX_CLUSTER_CENTERS,
} RubixClusterStage;

/* The pieces of a cuboid that lie in the same inner slices. Those of one stage are independent. */
typedef struct {
  RubixClusterStage stage;
  RubixPart *part;
  guint n_turns[2]; /* the part's turns start with those of its first slices, and of its second */
  guint kind;       /* the first cluster that is just like this one */

  /* What is checked. Edges are checked along with the core, to which their parities may be tied. */
  RubixPart *checked;
  RubixCore *judge; /* only in the first cluster of a kind */

  RubixPart *spared; /* for diagonals, the edges in the same slices, with the same turns */
} RubixCluster;

typedef struct {
  RubixPuzzle *puzzle;
  GPtrArray *rotations;
  GArray *symmetries; /* of RubixScheme: where each rotation or reflection takes each face */

  /* A cuboid's corners and middle pieces, or the whole of any other puzzle. */
  RubixPart *base;
  GArray *base_blocks;
  RubixCore *judge;

  GArray *clusters; /* in order of stage */
} RubixLayout;

RubixLayout *rubix_layout_new (const RubixPuzzle *puzzle);
void rubix_layout_free (RubixLayout *self);

/* Fills in the base's blocks, the base and the clusters, but not their judges. */
void rubix_layout_divide_cuboid (RubixLayout *self);

static inline RubixCluster *
rubix_layout_get_cluster (const RubixLayout *self, guint index)
{
  return &g_array_index (self->clusters, RubixCluster, index);
}
