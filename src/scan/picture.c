#include "scan/picture.h"

RubixPicture *
rubix_picture_new (GBytes *bytes, guint width, guint height, gsize stride)
{
  RubixPicture *self = g_atomic_rc_box_new (RubixPicture);

  *self =
      (RubixPicture){ width, height, stride, g_bytes_ref (bytes), g_bytes_get_data (bytes, NULL) };
  return self;
}

RubixPicture *
rubix_picture_ref (const RubixPicture *self)
{
  return g_atomic_rc_box_acquire ((RubixPicture *) self);
}

static void
clear (gpointer self)
{
  g_bytes_unref (((RubixPicture *) self)->bytes);
}

void
rubix_picture_unref (RubixPicture *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

RubixPicture *
rubix_picture_shrink (const RubixPicture *self, guint factor)
{
  const guint width = self->width / factor, height = self->height / factor;
  const gsize stride = (gsize) 3 * width, n_values = stride * factor;
  guint8 *pixels = g_malloc (stride * height);
  g_autoptr (GBytes) bytes = g_bytes_new_take (pixels, stride * height);
  g_autofree guint32 *columns = g_new (guint32, n_values);

  for (gsize y = 0; y < height; y++) {
    memset (columns, 0, n_values * sizeof *columns);
    for (gsize row = y * factor; row < (y + 1) * factor; row++)
      for (gsize i = 0; i < n_values; i++)
        columns[i] += self->pixels[row * self->stride + i];
    for (gsize x = 0; x < width; x++)
      for (gsize channel = 0; channel < 3; channel++) {
        guint32 sum = 0;

        for (gsize column = x * factor; column < (x + 1) * factor; column++)
          sum += columns[3 * column + channel];
        pixels[y * stride + 3 * x + channel] = (guint8) (sum / (factor * factor));
      }
  }
  return rubix_picture_new (bytes, width, height, stride);
}

RubixPicture *
rubix_picture_flip (const RubixPicture *self)
{
  const gsize stride = 3 * (gsize) self->width;
  guint8 *pixels = g_malloc (stride * self->height);
  g_autoptr (GBytes) bytes = g_bytes_new_take (pixels, stride * self->height);

  for (gsize y = 0; y < self->height; y++)
    for (gsize x = 0; x < stride; x += 3)
      memcpy (pixels + y * stride + x, self->pixels + y * self->stride + (stride - 3 - x), 3);
  return rubix_picture_new (bytes, self->width, self->height, stride);
}
