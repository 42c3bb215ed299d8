#pragma once

/* A photo or a camera's frame, in memory. It never changes, and any thread may read it. Points in
 * it count pixels from its top left corner. */

#include "engine/net.h"

typedef struct {
  guint width, height;
  gsize stride;
  GBytes *bytes; /* rows of red, green and blue bytes, in sRGB */
  const guint8 *pixels;
} RubixPicture;

/* Keeps a reference to @bytes. */
RubixPicture *rubix_picture_new (GBytes *bytes, guint width, guint height, gsize stride);
RubixPicture *rubix_picture_ref (const RubixPicture *self);
void rubix_picture_unref (RubixPicture *self);

/* Each pixel of the result is the mean of a square of @factor by @factor. */
RubixPicture *rubix_picture_shrink (const RubixPicture *self, guint factor);

/* Its mirror image, left for right. */
RubixPicture *rubix_picture_flip (const RubixPicture *self);

static inline gboolean
rubix_picture_contains (const RubixPicture *self, RubixNetPoint point)
{
  return point.x >= 0 && point.y >= 0 && point.x < self->width && point.y < self->height;
}

/* The pixel at @point, or else the nearest one. */
static inline const guint8 *
rubix_picture_get_pixel (const RubixPicture *self, RubixNetPoint point)
{
  const gsize x = point.x > 0 ? (gsize) MIN (point.x, self->width - 1) : 0;
  const gsize y = point.y > 0 ? (gsize) MIN (point.y, self->height - 1) : 0;

  return self->pixels + y * self->stride + 3 * x;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixPicture, rubix_picture_unref)
