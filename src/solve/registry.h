#pragma once

#include "solve/method.h"

#define RUBIX_DEFAULT_METHOD "fast"

/* The registered method of this name for @puzzle. The refusal says which there are. */
const RubixMethod *rubix_method_find (const RubixPuzzle *puzzle, const char *name, GError **error);

/* The names of the methods for @puzzle. */
GStrv rubix_method_list (const RubixPuzzle *puzzle);

/* The method that a beginner should learn on @puzzle, or the default one if there is none. */
const char *rubix_method_choose_lesson (const RubixPuzzle *puzzle);

typedef struct {
  const char *name;
  const char *title, *summary; /* to be translated */
  gboolean is_lesson;
} RubixMethodInfo;

/* @name must be that of a method. */
const RubixMethodInfo *rubix_method_get_info (const char *name);
