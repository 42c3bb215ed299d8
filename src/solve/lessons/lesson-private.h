#pragma once

#include "solve/lessons/lesson.h"

/* The number of the sticker whose name @sticker starts with. */
guint rubix_lesson_locate (const RubixPuzzle *puzzle, const char *sticker);

/* The rest of @pattern after its first name. */
const char *rubix_lesson_skip_place (const char *pattern);

guint rubix_lesson_find_opposite (const RubixState *state, guint color);
