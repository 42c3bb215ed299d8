#pragma once

/* How hard an algorithm is to turn quickly, by rules of thumb for a right-handed cuber. */

#include "notation/algorithm.h"

/* In tenths of a quarter turn of R or U. Faces that the fingers reach badly, half turns and blocks
 * of layers cost more, and so does each change of hand or of grip. */
guint rubix_algorithm_rate_effort (const RubixAlgorithm *self, const RubixPuzzle *puzzle);
