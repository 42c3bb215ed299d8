#pragma once

/* Finds methods by the names that users know them by. */

#include "solve/method.h"

/* The method of this name for @puzzle. The refusal says which there are. */
const RubixMethod *rubix_method_find (const RubixPuzzle *puzzle, const char *name, GError **error);

/* The names of the methods for @puzzle, or with NULL of all methods. */
GStrv rubix_method_list (const RubixPuzzle *puzzle);

/* Those names and "rewind", with commas between them. */
char *rubix_method_describe_choices (const RubixPuzzle *puzzle);

/* The method that a beginner should learn on @puzzle, or the default one if there is none. */
const char *rubix_method_choose_lesson (const RubixPuzzle *puzzle);

/* NULL if no method has this name, in any case. */
const RubixMethodInfo *rubix_method_get_info (const char *name);
