#pragma once

/* The size of the group that some algorithms generate. */

#include "theory/permutation.h"

#define RUBIX_MAX_CHAIN_MIB 512

/* The exact order, in decimal, of the group of sticker permutations that the RubixAlgorithms in
 * @generators generate. Refuses a group whose stabilizer chain would outgrow the limit. */
char *rubix_group_get_order (const RubixPuzzle *puzzle, const GPtrArray *generators,
                             GError **error);
