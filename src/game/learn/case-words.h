#pragma once

/* What is said about a case outside a lesson, translated. */

#include "game/learn/courses.h"
#include "scene/palette.h"

/* What to look for in @row, and on another line why its moves work. The pieces that it names are
 * those of @after, a state in which the case has just been solved. */
char *rubix_case_explain (const RubixCase *row, const RubixCourseInfo *course,
                          const RubixState *after, const RubixPalette *palette);
