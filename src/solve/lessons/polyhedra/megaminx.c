/* The Megaminx as a cube with more layers: a star, three rings of corners with the edges above
 * them, and a last layer in four looks. */

#include "solve/lessons/polyhedra/megaminx.h"

#include "solve/lessons/polyhedra/likeness.h"
#include "solve/method.h"

static const RubixCourse course = {
  .puzzle = "megaminx",
  .stages = { &rubix_megaminx_star, &rubix_megaminx_first_corners, &rubix_megaminx_lower_edges,
              &rubix_megaminx_lower_corners, &rubix_megaminx_middle_edges,
              &rubix_megaminx_upper_corners, &rubix_megaminx_upper_edges,
              &rubix_megaminx_orient_edges, &rubix_megaminx_orient_corners,
              &rubix_megaminx_permute_edges, &rubix_megaminx_permute_corners },
};

static gboolean
applies_to (const RubixPuzzle *puzzle)
{
  return rubix_likeness_fits (&(const RubixLikeness){ 12, 132, "U", 11 }, puzzle);
}

const RubixMethod rubix_megaminx_beginner = { .applies_to = applies_to, .course = &course };
