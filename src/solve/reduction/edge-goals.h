#pragma once

/* A 5×5×5's reduction only has to bring the pieces of each edge together. Where the edge ends up,
 * and which way round, is left to the 3×3×3. So a phase for the edges has many goals to choose
 * from.
 *
 * Each edge has a high and a low place for its wings, and the later phases' turns never take a wing
 * from one kind to the other. */

#include "search/phases/phase-list.h"

/* For a phase that orients the edges: any even number of them may end up flipped. Its coordinates
 * for the high wings, and for the flips of the middle edges, must come first. */
RubixOfferFunc rubix_offer_any_flips;

/* For a phase that pairs four edges: any four will do. Its coordinates for four high wings, four
 * low wings and four middle edges must come first. */
RubixOfferFunc rubix_offer_any_four_edges;
