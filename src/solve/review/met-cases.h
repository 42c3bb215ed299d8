#pragma once

/* Which of the library's cases somebody met in one stage of a solve. */

#include "solve/lessons/course.h"

/* The RubixCases, in order, for @moves that take @start through @stage with @color at the bottom.
 * The first two layers have one for each pair. Any other stage has at most the one that it began
 * with, even if that was then solved in two looks. */
GPtrArray *rubix_list_met_cases (const RubixCourse *course, guint stage, guint color,
                                 const RubixState *start, const RubixAlgorithm *moves);
