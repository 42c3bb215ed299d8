#pragma once

/* A blob is an area of even color that is about a parallelogram, and so may be a sticker. */

#include "scan/picture.h"

typedef struct {
  RubixNetPoint center;
  RubixNetPoint across, down; /* its sides, clockwise; on a round one they point anywhere */
  double area;
  gboolean is_round;
} RubixBlob;

/* The RubixBlobs of @picture, the largest first. */
GArray *rubix_blobs_find (const RubixPicture *picture);

/* @vector in units of the sides of @self. */
static inline RubixNetPoint
rubix_blob_measure (const RubixBlob *self, RubixNetPoint vector)
{
  return (RubixNetPoint){ (vector.x * self->down.y - vector.y * self->down.x) / self->area,
                          (vector.y * self->across.x - vector.x * self->across.y) / self->area };
}
