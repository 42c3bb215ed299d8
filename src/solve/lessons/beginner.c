/* The layer-by-layer method, as a person learns it: one piece or one case at a time, with twelve
 * algorithms in all. Every choice follows from a rule that the step states; nothing is searched
 * for, and no moves are canceled. */

#include "solve/lessons/beginner.h"

#include <glib/gi18n.h>

#include "theory/cubies.h"

static const RubixLessonStage stages[] = {
  { "cross", N_ ("The cross"), rubix_beginner_make_cross },
  { "first-layer-corners", N_ ("First-layer corners"), rubix_beginner_place_corners },
  { "middle-edges", N_ ("Middle edges"), rubix_beginner_place_middle_edges },
  { "orient-edges", N_ ("Orient the last edges"), rubix_beginner_orient_edges },
  { "orient-corners", N_ ("Orient the last corners"), rubix_beginner_orient_corners },
  { "permute-corners", N_ ("Place the last corners"), rubix_beginner_permute_corners },
  { "permute-edges", N_ ("Place the last edges"), rubix_beginner_permute_edges },
  { NULL },
};

static gboolean
solve (const RubixRequest *request, RubixSolution *solution, GError **error)
{
  g_auto (RubixLesson) lesson = rubix_lesson_begin (request, solution);
  RubixPlaceName center;

  rubix_piece_locate (lesson.state, &lesson.bottom, 1, center);
  rubix_lesson_teach (&lesson, *center, stages);
  return TRUE;
}

static const RubixMethod method = { rubix_cubies_apply_to, solve };

const RubixMethodInfo rubix_beginner_info = {
  .name = "beginner",
  .title = N_ ("Beginner"),
  .summary = N_ ("Layer by layer, with a few algorithms that you can learn. About 110 moves."),
  .is_lesson = TRUE,
  .methods = { &method },
};
