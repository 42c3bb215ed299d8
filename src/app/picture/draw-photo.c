#include "app/picture/draw-photo.h"

#include "check/face-outline.h"

GdkTexture *
rubix_draw_make_texture (const RubixPicture *picture)
{
  return gdk_memory_texture_new ((int) picture->width, (int) picture->height, GDK_MEMORY_R8G8B8,
                                 picture->bytes, picture->stride);
}

/* The mean of four points in the pixel at @corner, which is @step wide. */
static void
sample (const RubixPicture *picture, const RubixHomography *homography, RubixNetPoint corner,
        double step, guint8 rgba[4])
{
  guint sums[4] = { 0 };

  for (guint i = 0; i < 4; i++) {
    const RubixNetPoint point = rubix_homography_apply (
        homography, (RubixNetPoint){ corner.x + step * (i % 2 == 0 ? 0.25 : 0.75),
                                     corner.y + step * (i < 2 ? 0.25 : 0.75) });
    const guint8 *pixel = rubix_picture_get_pixel (picture, point);

    for (guint channel = 0; channel < 4 && rubix_picture_contains (picture, point); channel++)
      sums[channel] += channel < 3 ? pixel[channel] : G_MAXUINT8;
  }
  for (guint channel = 0; channel < 4; channel++)
    rgba[channel] = (guint8) (sums[channel] / 4);
}

GdkTexture *
rubix_draw_straighten (const RubixPuzzle *puzzle, const RubixPicture *picture,
                       const RubixTracing *tracing, double share, int size)
{
  const RubixFaceOutline box = rubix_face_outline_trace (puzzle, tracing->face);
  const double width = fmax (box.max.x - box.min.x, box.max.y - box.min.y) / share;
  const RubixNetPoint start = { (box.min.x + box.max.x - width) / 2,
                                (box.min.y + box.max.y - width) / 2 };
  const gsize stride = 4 * (gsize) size, length = stride * (gsize) size;
  const double step = width / size;
  guint8 *pixel = g_malloc0 (length);
  g_autoptr (GBytes) bytes = g_bytes_new_take (pixel, length);
  RubixHomography homography;

  if (rubix_tracing_project (tracing, puzzle, &homography))
    for (int y = 0; y < size; y++)
      for (int x = 0; x < size; x++, pixel += 4)
        sample (picture, &homography, (RubixNetPoint){ start.x + x * step, start.y + y * step },
                step, pixel);
  return gdk_memory_texture_new (size, size, GDK_MEMORY_R8G8B8A8_PREMULTIPLIED, bytes, stride);
}

void
rubix_draw_project_sticker (cairo_t *cr, const RubixPuzzle *puzzle, guint sticker, double share,
                            const RubixHomography *homography)
{
  const RubixSticker *info = rubix_puzzle_get_sticker (puzzle, sticker);
  const RubixFace *face = rubix_puzzle_get_face (puzzle, info->face);

  cairo_new_sub_path (cr);
  for (guint i = 0; i < info->n_corners; i++) {
    const RubixNetPoint corner = rubix_homography_apply (
        homography,
        rubix_face_flatten (face, rubix_puzzle_inset_corner (puzzle, sticker, i, share)));

    cairo_line_to (cr, corner.x, corner.y);
  }
  cairo_close_path (cr);
}

RubixHomography
rubix_draw_scale_homography (const RubixHomography *homography, RubixNetPoint scale,
                             RubixNetPoint offset)
{
  RubixHomography scaled = *homography;

  for (guint i = 0; i < 3; i++) {
    scaled.rows[0][i] = scale.x * homography->rows[0][i] + offset.x * homography->rows[2][i];
    scaled.rows[1][i] = scale.y * homography->rows[1][i] + offset.y * homography->rows[2][i];
  }
  return scaled;
}
