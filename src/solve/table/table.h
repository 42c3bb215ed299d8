#pragma once

/* The method for small puzzles, which looks the answer up in a distance table. */

#include "solve/method.h"
#include "solve/table/distance-table.h"

/* Solves any puzzle of up to some millions of positions in the fewest turns of outer blocks. */
extern const RubixMethod rubix_table_method;

/* The table that the method uses, which leaves out tips. NULL if the puzzle is too large. */
RubixDistanceTable *rubix_table_get_for_puzzle (const RubixPuzzle *puzzle);
