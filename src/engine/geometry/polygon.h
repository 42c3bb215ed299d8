#pragma once

/* Flat convex polygons, given by their corners in order. */

#include "engine/geometry/vector.h"

/* The center of its area. Unlike the mean of the corners, a tiny side hardly moves it. */
RubixVector rubix_polygon_find_center (const RubixVector *corners, guint n_corners);

double rubix_polygon_measure_area (const RubixVector *corners, guint n_corners);

/* Four times the area over the perimeter. That is the diameter of the largest dot that fits in a
 * triangle or a regular polygon, and less than twice that diameter in any other. */
double rubix_polygon_measure_width (const RubixVector *corners, guint n_corners);

/* Where corner @index goes when every side moves in by @depth, up to a sixth of the width. */
RubixVector rubix_polygon_inset_corner (const RubixVector *corners, guint n_corners,
                                        RubixVector center, guint index, double depth);
