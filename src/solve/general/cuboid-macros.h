#pragma once

#include "solve/general/layout.h"
#include "solve/general/library.h"

/* The macros for @cluster and all of its kind. Returns NULL if canceled. */
RubixLibrary *rubix_cluster_collect_macros (const RubixCluster *cluster, GCancellable *cancellable);
