#pragma once

/* Cuts a search tree into branches, for threads to share and for progress to count. */

#include "search/projection.h"

/* The most moves that lead to a branch. */
#define RUBIX_MAX_STEM 10

typedef struct {
  RubixNode node;
  guint16 path[RUBIX_MAX_STEM];
  guint n_moves;
  guint left; /* of the tree's length */
} RubixBranch;

/* The RubixBranches, in order, of the sequences of @length from each of @n_roots @roots. The walk
 * of them will look at the nodes down to @n_walked, and a short one is not cut at all. */
GArray *rubix_branches_list (const RubixProjection *projection, const RubixNode *roots,
                             guint n_roots, guint length, guint n_walked);
