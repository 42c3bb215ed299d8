#pragma once

/* Flat convex polygons, given by their corners in order. */

#include "engine/vector.h"

/* The center of its area. Unlike the mean of the corners, a tiny side hardly moves it. */
RubixVector rubix_polygon_find_center (const RubixVector *corners, guint n_corners);

double rubix_polygon_measure_area (const RubixVector *corners, guint n_corners);

/* Twice the area over the perimeter. That is the radius of the largest dot that fits in a triangle
 * or a regular polygon, and less than twice that radius in any other. */
double rubix_polygon_measure_radius (const RubixVector *corners, guint n_corners);
