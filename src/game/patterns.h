#pragma once

/* Well-known patterns of the 3×3×3, which larger cubes can show too. */

#include "notation/algorithm.h"

typedef struct {
  const char *title; /* to be translated */
  const char *moves; /* turns of faces only */
} RubixPattern;

/* Ends with a NULL title. */
extern const RubixPattern rubix_patterns[];

/* Whether @puzzle is a cube with three layers or more. */
gboolean rubix_patterns_apply_to (const RubixPuzzle *puzzle);

/* Each turn takes about a third of such a @cube, so that the pattern keeps its proportions. */
RubixAlgorithm *rubix_pattern_get_moves (const RubixPattern *self, const RubixPuzzle *cube);
