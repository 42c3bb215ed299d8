#pragma once

/* A cuboid's macros follow a fixed pattern, so they need no search. */

#include "check/clusters.h"
#include "solve/general/macro-table.h"

/* The macros for @cluster and all that are like it. Returns NULL if canceled. */
RubixMacroTable *rubix_cluster_collect_macros (const RubixCluster *cluster,
                                               GCancellable *cancellable);
