/* The layer-by-layer method, as a person learns it: one piece or one case at a time, with a few
 * algorithms. No moves are canceled. */

#include "solve/lessons/cube/beginner.h"

#include "solve/method.h"
#include "theory/cubies.h"

static const RubixCourse cube_course = {
  .puzzle = "3x3x3",
  .stages = { &rubix_cross_stage, &rubix_first_corners_stage, &rubix_middle_edges_stage,
              &rubix_orient_edges_stage, &rubix_orient_corners_stage, &rubix_permute_corners_stage,
              &rubix_permute_edges_stage },
};

const RubixMethod rubix_cube_beginner = { rubix_cubies_apply_to, .course = &cube_course };

static const RubixCourse pocket_course = {
  .puzzle = "2x2x2",
  .stages = { &rubix_first_layer_stage, &rubix_orient_pocket_stage, &rubix_permute_corners_stage },
};

static gboolean
is_pocket_cube (const RubixPuzzle *puzzle)
{
  return rubix_cuboid_has_size (puzzle, 2, 2, 2);
}

const RubixMethod rubix_pocket_beginner = { is_pocket_cube, .course = &pocket_course };
