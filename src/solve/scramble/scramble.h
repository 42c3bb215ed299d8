#pragma once

#include "notation/algorithm.h"

/* 25 moves up to four layers, and above that 20 × (most layers − 2). */
guint rubix_scramble_get_usual_length (const RubixPuzzle *puzzle);

/* Random turns of outer blocks. None merges with another, and together they leave the puzzle
 * unsolved, wherever the puzzle has enough turns for that. One with no turns gets none. */
RubixAlgorithm *rubix_scramble_new (const RubixPuzzle *puzzle, guint length, GRand *random);
