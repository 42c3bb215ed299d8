#pragma once

#include "solve/method.h"

#define RUBIX_DEFAULT_METHOD "fast"

/* The registered method of this name for @puzzle. The refusal says which there are. */
const RubixMethod *rubix_method_find (const RubixPuzzle *puzzle, const char *name, GError **error);

/* The names of the methods for @puzzle. */
GStrv rubix_method_list (const RubixPuzzle *puzzle);
