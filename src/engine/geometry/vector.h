#pragma once

/* Points and directions in space. */

#include <glib.h>
#include <math.h>

/* X runs left to right, Y down to up, Z back to front. */
typedef struct {
  double x, y, z;
} RubixVector;

/* Lengths and cosines closer than this are the same. */
#define RUBIX_EPSILON 1e-6

static inline RubixVector
rubix_vector_add (RubixVector a, RubixVector b)
{
  return (RubixVector){ a.x + b.x, a.y + b.y, a.z + b.z };
}

static inline RubixVector
rubix_vector_subtract (RubixVector a, RubixVector b)
{
  return (RubixVector){ a.x - b.x, a.y - b.y, a.z - b.z };
}

static inline RubixVector
rubix_vector_scale (RubixVector v, double factor)
{
  return (RubixVector){ v.x * factor, v.y * factor, v.z * factor };
}

/* The point reached from @start by going @distance times @direction. */
static inline RubixVector
rubix_vector_advance (RubixVector start, RubixVector direction, double distance)
{
  return rubix_vector_add (start, rubix_vector_scale (direction, distance));
}

static inline double
rubix_vector_dot (RubixVector a, RubixVector b)
{
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline RubixVector
rubix_vector_cross (RubixVector a, RubixVector b)
{
  return (RubixVector){ a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x };
}

static inline double
rubix_vector_length (RubixVector v)
{
  return sqrt (rubix_vector_dot (v, v));
}

static inline RubixVector
rubix_vector_normalize (RubixVector v)
{
  return rubix_vector_scale (v, 1 / rubix_vector_length (v));
}

static inline gboolean
rubix_vector_near (RubixVector a, RubixVector b)
{
  const RubixVector gap = rubix_vector_subtract (a, b);

  return rubix_vector_dot (gap, gap) < RUBIX_EPSILON * RUBIX_EPSILON;
}

static inline RubixVector
rubix_vector_mean (const RubixVector *points, guint n_points)
{
  RubixVector sum = { 0, 0, 0 };

  for (guint i = 0; i < n_points; i++)
    sum = rubix_vector_add (sum, points[i]);
  return rubix_vector_scale (sum, 1.0 / n_points);
}
