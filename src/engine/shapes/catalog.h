#pragma once

/* Opens a puzzle of any shape by its name, and lists the well-known ones. */

#include "engine/puzzle.h"

#define RUBIX_DEFAULT_PUZZLE "3x3x3"

/* Builds the puzzle that @name stands for, in any of its spellings. */
RubixPuzzle *rubix_catalog_open (const char *name, GError **error);

/* The well-known puzzles, ending with NULL. Any other size or description opens too. */
const char *const *rubix_catalog_list (void);

/* The end of that list, after the cuboids. */
const char *const *rubix_catalog_list_other_shapes (void);
