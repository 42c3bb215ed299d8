#pragma once

/* Picks among the choices of a course whose stages are all RubixSpeedStages. */

#include "solve/lessons/course.h"

/* The RubixTeachFunc of such a stage. */
gboolean rubix_plan_stage (RubixLesson *lesson);

/* Writes the whole lesson, on the request's color or the best one. It looks no further than the end
 * of each stage, unless the request gives it time or a length to meet. */
gboolean rubix_plan_course (const RubixCourse *course, const RubixRequest *request,
                            RubixSolution *solution, GError **error);
