#include "engine/geometry/polygon.h"

/* The area of the triangle between the first corner and the side that ends at corner @i. */
static double
measure_triangle (const RubixVector *corners, guint i)
{
  return rubix_vector_length (
             rubix_vector_cross (rubix_vector_subtract (corners[i - 1], corners[0]),
                                 rubix_vector_subtract (corners[i], corners[0]))) /
         2;
}

double
rubix_polygon_measure_area (const RubixVector *corners, guint n_corners)
{
  double area = 0;

  for (guint i = 2; i < n_corners; i++)
    area += measure_triangle (corners, i);
  return area;
}

RubixVector
rubix_polygon_find_center (const RubixVector *corners, guint n_corners)
{
  RubixVector moment = { 0, 0, 0 };
  double area = 0;

  for (guint i = 2; i < n_corners; i++) {
    const RubixVector triangle[] = { corners[0], corners[i - 1], corners[i] };
    const double weight = measure_triangle (corners, i);

    moment = rubix_vector_advance (moment, rubix_vector_mean (triangle, 3), weight);
    area += weight;
  }
  return rubix_vector_scale (moment, 1 / area);
}

double
rubix_polygon_measure_width (const RubixVector *corners, guint n_corners)
{
  double perimeter = 0;

  for (guint i = 0; i < n_corners; i++)
    perimeter +=
        rubix_vector_length (rubix_vector_subtract (corners[(i + 1) % n_corners], corners[i]));
  return 4 * rubix_polygon_measure_area (corners, n_corners) / perimeter;
}

/* The perpendicular from the side after corner @i to @center. */
static RubixVector
find_apothem (const RubixVector *corners, guint n_corners, RubixVector center, guint i)
{
  const RubixVector side = rubix_vector_subtract (corners[(i + 1) % n_corners], corners[i]);
  const RubixVector spoke = rubix_vector_subtract (center, corners[i]);

  return rubix_vector_advance (spoke, side,
                               -rubix_vector_dot (spoke, side) / rubix_vector_dot (side, side));
}

RubixVector
rubix_polygon_inset_corner (const RubixVector *corners, guint n_corners, RubixVector center,
                            guint index, double depth)
{
  const RubixVector before = rubix_vector_normalize (
      find_apothem (corners, n_corners, center, (index + n_corners - 1) % n_corners));
  const RubixVector after =
      rubix_vector_normalize (find_apothem (corners, n_corners, center, index));
  const RubixVector miter = rubix_vector_advance (corners[index], rubix_vector_add (before, after),
                                                  depth / (1 + rubix_vector_dot (before, after)));
  const RubixVector spoke = rubix_vector_subtract (miter, center);
  double share = 1;

  /* A short side may vanish, and its corners would then overshoot the sides beyond it. */
  for (guint i = 0; i < n_corners; i++) {
    const RubixVector apothem = find_apothem (corners, n_corners, center, i);
    const double room = rubix_vector_length (apothem);
    const double reach = -rubix_vector_dot (spoke, apothem) / room;

    if (share * reach > fmax (0, room - depth))
      share = fmax (0, room - depth) / reach;
  }
  return rubix_vector_advance (center, spoke, share);
}
