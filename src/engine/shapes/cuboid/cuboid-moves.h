#pragma once

/* The cuboid's move spellings. RubixShape has the contracts. */

#include "engine/puzzle.h"

gboolean rubix_cuboid_read_move (const RubixPuzzle *puzzle, const char **cursor, RubixMove *move,
                                 GError **error);
int rubix_cuboid_write_move (const RubixPuzzle *puzzle, RubixMove move, GString *text);
