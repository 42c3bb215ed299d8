/* The two methods that most speedcubers use. */

#include <glib/gi18n.h>

#include "solve/lessons/speed/planner.h"
#include "solve/lessons/speed/stages.h"
#include "solve/method.h"
#include "theory/cubies.h"

static const RubixCourse cfop_course = {
  .puzzle = "3x3x3",
  .stages = { &rubix_shortest_cross_stage.stage, &rubix_f2l_stage.stage, &rubix_oll_stage.stage,
              &rubix_pll_stage.stage },
};

/* The middle slice is free until the end, so only two centers say where the colors belong. */
static const RubixCourse roux_course = {
  .puzzle = "3x3x3",
  .anchor = "L R",
  .opening =
      N_ ("The first block belongs at the bottom left, and will show {bottom} underneath. The "
          "centers of the middle slice need not match it yet, but they do tell the grip."),
  .stages = { &rubix_first_block_stage.stage, &rubix_second_block_stage.stage,
              &rubix_cmll_stage.stage, &rubix_lse_stage.stage },
};

static gboolean
solve_cfop (const RubixRequest *request, RubixSolution *solution, GError **error)
{
  return rubix_plan_course (&cfop_course, request, solution, error);
}

static gboolean
solve_roux (const RubixRequest *request, RubixSolution *solution, GError **error)
{
  return rubix_plan_course (&roux_course, request, solution, error);
}

static const RubixMethod cfop = { rubix_cubies_apply_to, solve_cfop, .course = &cfop_course };
static const RubixMethod roux = { rubix_cubies_apply_to, solve_roux, .course = &roux_course };

const RubixMethodInfo rubix_cfop_info = {
  .name = "cfop",
  .title = N_ ("CFOP"),
  .summary = N_ ("Most speedcubers’ method: a cross, four pairs, OLL and PLL. About 55 moves."),
  .is_lesson = TRUE,
  .is_color_neutral = TRUE,
  .methods = { &cfop },
};

const RubixMethodInfo rubix_roux_info = {
  .name = "roux",
  .title = N_ ("Roux"),
  .summary = N_ ("Two blocks, the top corners and the last six edges. About 40 moves."),
  .is_lesson = TRUE,
  .is_color_neutral = TRUE,
  .methods = { &roux },
};
