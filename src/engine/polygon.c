#include "engine/polygon.h"

/* Of the triangle that the first corner makes with the side that ends at corner @i. */
static double
measure_slice (const RubixVector *corners, guint i)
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
    area += measure_slice (corners, i);
  return area;
}

RubixVector
rubix_polygon_find_center (const RubixVector *corners, guint n_corners)
{
  RubixVector moment = { 0, 0, 0 };
  double area = 0;

  for (guint i = 2; i < n_corners; i++) {
    const RubixVector slice[] = { corners[0], corners[i - 1], corners[i] };
    const double weight = measure_slice (corners, i);

    moment = rubix_vector_advance (moment, rubix_vector_mean (slice, 3), weight);
    area += weight;
  }
  return rubix_vector_scale (moment, 1 / area);
}

double
rubix_polygon_measure_radius (const RubixVector *corners, guint n_corners)
{
  double perimeter = 0;

  for (guint i = 0; i < n_corners; i++)
    perimeter +=
        rubix_vector_length (rubix_vector_subtract (corners[(i + 1) % n_corners], corners[i]));
  return 2 * rubix_polygon_measure_area (corners, n_corners) / perimeter;
}
