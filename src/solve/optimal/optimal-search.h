#pragma once

/* The inner loop of the optimal solver: tries every solution of one length that starts with a given
 * prefix. */

#include "solve/cube/search-progress.h"
#include "solve/optimal/pruning.h"

#define RUBIX_PREFIX_LENGTH 3

typedef struct {
  const RubixPruningTables *pruning;
  RubixSearchProgress *progress;
  guint length; /* longer than the prefix */
  RubixSymmetrySet symmetries;
  guint8 prefix[RUBIX_PREFIX_LENGTH];
} RubixOptimalSearch;

typedef void RubixOptimalSearchFunc (const RubixOptimalSearch *search);
RubixOptimalSearchFunc RUBIX_CPU_ALL_VARIANTS (rubix_optimal_search_run);
