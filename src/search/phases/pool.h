#pragma once

/* Collects the nodes with the lowest scores, from which a beam chooses its next layer.
 *
 * They come in numbered lists. Several threads may add at once, each to a list of its own, and the
 * outcome does not depend on which of them is first. */

#include "search/phases/phase.h"

/* The column of a node that has no parent. */
#define RUBIX_NODE_START G_MAXUINT8

typedef struct {
  guint32 parent; /* its number in the layer before; for a start, its number among the starts */
  guint16 score;
  guint8 column;
} RubixNode;

typedef struct RubixPool RubixPool;

/* It keeps at least @capacity nodes, and all that tie with the last of those. */
RubixPool *rubix_pool_new (guint capacity, guint n_lists);
void rubix_pool_free (RubixPool *self);

/* Nodes that score above this are no longer of use. It only falls. */
guint rubix_pool_get_limit (const RubixPool *self);

void rubix_pool_add (RubixPool *self, guint list, const RubixNode *nodes, guint n_nodes);

/* How many of the nodes kept score less than @score. */
guint rubix_pool_count_below (const RubixPool *self, guint score);

/* The RubixNodes kept, by rising score, and then in the order of the lists. */
GArray *rubix_pool_sort (const RubixPool *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixPool, rubix_pool_free)
