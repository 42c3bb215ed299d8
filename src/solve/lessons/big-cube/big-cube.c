/* The beginner's method for the 4×4×4 and up: build the centers, join the edges, and then solve it
 * as a 3×3×3. An odd cube meets parity at its last edge, and an even one in its last layer. */

#include "solve/lessons/big-cube/grid.h"
#include "solve/lessons/big-cube/stages.h"
#include "solve/lessons/cube/beginner.h"
#include "solve/method.h"

static const RubixCourse even_course = {
  .puzzle = "4x4x4",
  .stages = { &rubix_centers_stage, &rubix_edges_stage, &rubix_cross_stage,
              &rubix_first_corners_stage, &rubix_middle_edges_stage, &rubix_flip_parity_stage,
              &rubix_orient_edges_stage, &rubix_orient_corners_stage, &rubix_permute_corners_stage,
              &rubix_swap_parity_stage, &rubix_permute_edges_stage },
};

static const RubixCourse odd_course = {
  .puzzle = "5x5x5",
  .stages = { &rubix_centers_stage, &rubix_edges_stage, &rubix_cross_stage,
              &rubix_first_corners_stage, &rubix_middle_edges_stage, &rubix_orient_edges_stage,
              &rubix_orient_corners_stage, &rubix_permute_corners_stage,
              &rubix_permute_edges_stage },
};

static gboolean
is_big_cube (const RubixPuzzle *puzzle)
{
  const guint size = rubix_cube_get_size (puzzle);

  return size >= 4 && rubix_cuboid_has_size (puzzle, size, size, size);
}

static gboolean
is_even (const RubixPuzzle *puzzle)
{
  return is_big_cube (puzzle) && rubix_cube_get_size (puzzle) % 2 == 0;
}

static gboolean
is_odd (const RubixPuzzle *puzzle)
{
  return is_big_cube (puzzle) && !is_even (puzzle);
}

const RubixMethod rubix_big_cube_beginner = { is_even, .course = &even_course };
const RubixMethod rubix_odd_cube_beginner = { is_odd, .course = &odd_course };
