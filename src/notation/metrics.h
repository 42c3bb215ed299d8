#pragma once

#include "notation/algorithm.h"

/* An algorithm's length, counted four ways. Only ETM counts rotations. */
typedef struct {
  guint htm; /* turns of outer blocks, of which an inner slice is two */
  guint qtm; /* the same, with a half turn as two quarters */
  guint stm; /* turns of any block of layers */
  guint etm; /* moves as written */
} RubixMetrics;

RubixMetrics rubix_algorithm_measure (const RubixAlgorithm *self, const RubixPuzzle *puzzle);
