#include "solve/two-phase/coordinates.h"

/* The last orientation follows from the others, so it is left out. */
static guint
rank_orientations (const guint8 *orientations, guint n, guint base)
{
  guint rank = 0;

  for (guint i = 0; i + 1 < n; i++)
    rank = rank * base + orientations[i];
  return rank;
}

/* The Lehmer code. */
static guint
rank_order (const guint8 *pieces, guint n)
{
  guint rank = 0;

  for (guint i = 0; i < n; i++) {
    rank *= n - i;
    for (guint j = i + 1; j < n; j++)
      rank += pieces[j] < pieces[i];
  }
  return rank;
}

static guint
choose (guint n, guint k)
{
  guint ways = 1;

  for (guint i = 0; i < k && ways > 0; i++)
    ways = ways * (n - i) / (i + 1);
  return ways;
}

static guint
get_twist (const RubixCubies *cubies)
{
  return rank_orientations (cubies->twists, RUBIX_N_CORNERS, 3);
}

static guint
get_flip (const RubixCubies *cubies)
{
  return rank_orientations (cubies->flips, RUBIX_N_EDGES, 2);
}

/* The combinatorial number system, counting places from the end, where these edges belong. */
static guint
get_slice (const RubixCubies *cubies)
{
  guint rank = 0, found = 0;

  for (guint i = 0; i < RUBIX_N_EDGES; i++)
    if (cubies->edges[RUBIX_N_EDGES - 1 - i] >= RUBIX_FIRST_SLICE_EDGE)
      rank += choose (i, ++found);
  return rank;
}

static guint
get_corner_order (const RubixCubies *cubies)
{
  return rank_order (cubies->corners, RUBIX_N_CORNERS);
}

static guint
get_edge_order (const RubixCubies *cubies)
{
  return rank_order (cubies->edges, RUBIX_FIRST_SLICE_EDGE);
}

static guint
get_slice_order (const RubixCubies *cubies)
{
  return rank_order (&cubies->edges[RUBIX_FIRST_SLICE_EDGE],
                     RUBIX_N_EDGES - RUBIX_FIRST_SLICE_EDGE);
}

const RubixCoordinate rubix_twist_coordinate = { 2187, get_twist };
const RubixCoordinate rubix_flip_coordinate = { 2048, get_flip };
const RubixCoordinate rubix_slice_coordinate = { 495, get_slice };
const RubixCoordinate rubix_corner_order_coordinate = { 40320, get_corner_order };
const RubixCoordinate rubix_edge_order_coordinate = { 40320, get_edge_order };
const RubixCoordinate rubix_slice_order_coordinate = { 24, get_slice_order };
