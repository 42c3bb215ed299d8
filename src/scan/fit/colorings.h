#pragma once

/* A coloring gives every sticker a color so that each of the puzzle's pieces is there once. Its
 * cost is the sum of those of its stickers. It need not be solvable. */

#include "scan/color/evidence.h"
#include "theory/colors.h"

typedef struct {
  double cost;
  guint8 colors[]; /* by sticker */
} RubixColoring;

/* The cheapest RubixColorings, in order: a few dozen at most, and none that costs more than @budget
 * above the first. @sightings has one for each sticker. */
GPtrArray *rubix_colorings_list (const RubixPuzzle *puzzle, const RubixScheme *scheme,
                                 const RubixSighting *const *sightings, double budget);

/* The cost of the first of those, which is far quicker to find. */
double rubix_colorings_get_least_cost (const RubixPuzzle *puzzle, const RubixScheme *scheme,
                                       const RubixSighting *const *sightings);
