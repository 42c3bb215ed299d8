#pragma once

/* An algorithm's length, counted in four ways. Only ETM counts rotations. */

#include "notation/algorithm.h"

typedef struct {
  guint htm; /* turns of outer blocks, of which an inner slice is two */
  guint qtm; /* the same, with a half turn as two quarters */
  guint stm; /* turns of any block of layers */
  guint etm; /* moves as written */
} RubixMetrics;

RubixMetrics rubix_algorithm_measure (const RubixAlgorithm *self, const RubixPuzzle *puzzle);
