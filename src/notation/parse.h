#pragma once

#include "notation/algorithm.h"

/* Reads plain moves. A refusal gives the line and column of the first bad one. */
RubixAlgorithm *rubix_algorithm_parse (const RubixPuzzle *puzzle, const char *text, GError **error);
