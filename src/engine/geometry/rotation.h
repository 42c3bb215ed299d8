#pragma once

/* A rotation of space about an axis through the origin. */

#include "engine/geometry/vector.h"

typedef struct {
  RubixVector axis;
  double cosine, sine;
} RubixRotation;

/* Angles are in radians, clockwise for someone whom the unit vector @axis points at. */
static inline RubixRotation
rubix_rotation_about (RubixVector axis, double angle)
{
  return (RubixRotation){ axis, cos (angle), -sin (angle) };
}

/* Rodrigues' formula. */
static inline RubixVector
rubix_rotation_apply (const RubixRotation *self, RubixVector v)
{
  const double along = rubix_vector_dot (self->axis, v) * (1 - self->cosine);
  RubixVector result = rubix_vector_scale (v, self->cosine);

  result = rubix_vector_advance (result, rubix_vector_cross (self->axis, v), self->sine);
  return rubix_vector_advance (result, self->axis, along);
}
