#pragma once

/* A patch is an area of even color that is about a parallelogram, and so may be a sticker. */

#include "scan/picture.h"

typedef struct {
  RubixNetPoint center;
  RubixNetPoint across, down; /* its sides, clockwise; on a round one they point anywhere */
  double area;
  gboolean is_round;
} RubixPatch;

/* The RubixPatches of @picture, the largest first. */
GArray *rubix_patches_find (const RubixPicture *picture);

/* @vector in units of the sides of @self. */
static inline RubixNetPoint
rubix_patch_measure (const RubixPatch *self, RubixNetPoint vector)
{
  return (RubixNetPoint){ (vector.x * self->down.y - vector.y * self->down.x) / self->area,
                          (vector.y * self->across.x - vector.x * self->across.y) / self->area };
}
