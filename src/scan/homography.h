#pragma once

/* A homography takes one plane to another as a camera does: straight lines stay straight. */

#include "engine/net.h"

typedef struct {
  double rows[3][3];
} RubixHomography;

/* The one that takes @from closest to @to. Where the points leave the perspective open, as three
 * do, it has none. Fails if they lie in a line. */
gboolean rubix_homography_fit (RubixHomography *self, const RubixNetPoint *from,
                               const RubixNetPoint *to, guint n_points);

RubixHomography rubix_homography_invert (const RubixHomography *self);

static inline RubixNetPoint
rubix_homography_apply (const RubixHomography *self, RubixNetPoint point)
{
  const double (*m)[3] = self->rows;
  const double scale = 1 / (m[2][0] * point.x + m[2][1] * point.y + m[2][2]);

  return (RubixNetPoint){ (m[0][0] * point.x + m[0][1] * point.y + m[0][2]) * scale,
                          (m[1][0] * point.x + m[1][1] * point.y + m[1][2]) * scale };
}
