#pragma once

/* Counts a group's positions by their distance from solved. */

#include "search/request.h"

/* How many positions need each number of moves, from 0, as guint64s. A move is any power of one of
 * the RubixAlgorithms in @list, and positions that have the same colors are one. Refuses a
 * group of more than about a billion members. Uses the cancellable and progress of @request. */
GArray *rubix_count_depths (const RubixPuzzle *puzzle, const GPtrArray *list,
                            const RubixRequest *request, GError **error);
