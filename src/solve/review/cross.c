#include "solve/review/cross.h"

#include "solve/lessons/lesson.h"
#include "solve/registry.h"

RubixSolution *
rubix_cross_find (const RubixRequest *request)
{
  const RubixCourse *course =
      rubix_method_find (rubix_state_get_puzzle (request->state), "cfop", NULL)->course;
  g_autoptr (GArray) outsets =
      rubix_course_list_outsets (course, request->state, request->first_color);
  RubixSolution *solution = rubix_solution_new ();
  g_auto (RubixLesson) lesson =
      rubix_outset_begin_lesson (&g_array_index (outsets, RubixOutset, 0), request, solution);

  rubix_lesson_begin_stage (&lesson, course->stages[0]);
  if (!rubix_lesson_has_reached_goal (&lesson))
    lesson.stage->teach (&lesson);
  return solution;
}
