#include "config.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>

#include "base/error.h"
#include "scan/decoder.h"

#define MAX_SIDE 2048
#define BACKDROP 128 /* the gray that shows through a transparent picture */

typedef struct {
  guint32 width, height; /* in the file */
  guint reduction;
} Size;

gboolean
rubix_decoder_check (GError **error)
{
  return TRUE;
}

/* A JPEG is halved, up to three times, for less than it costs to decode it whole. A size of nothing
 * makes the loader give up. */
static void
choose_size (GdkPixbufLoader *loader, int width, int height, Size *size)
{
  int reduction = 1;

  while (MAX (width, height) / reduction > MAX_SIDE)
    reduction *= 2;
  *size = (Size){ (guint32) width, (guint32) height, (guint) reduction };
  if (rubix_photo_format_check_size (size->width, size->height, NULL))
    gdk_pixbuf_loader_set_size (loader, (width + reduction - 1) / reduction,
                                (height + reduction - 1) / reduction);
  else
    gdk_pixbuf_loader_set_size (loader, 0, 0);
}

static RubixPicture *
to_picture (const GdkPixbuf *pixbuf)
{
  const gsize width = (gsize) gdk_pixbuf_get_width (pixbuf);
  const gsize height = (gsize) gdk_pixbuf_get_height (pixbuf);
  const gsize stride = (gsize) gdk_pixbuf_get_rowstride (pixbuf);
  const gboolean has_alpha = gdk_pixbuf_get_has_alpha (pixbuf);
  const guint8 *pixels = gdk_pixbuf_read_pixels (pixbuf);
  guint8 *to = g_malloc (3 * width * height);
  g_autoptr (GBytes) bytes = g_bytes_new_take (to, 3 * width * height);

  for (gsize y = 0; y < height; y++, to += 3 * width) {
    const guint8 *from = pixels + y * stride;

    if (!has_alpha)
      memcpy (to, from, 3 * width);
    else
      for (gsize x = 0; x < width; x++, from += 4)
        for (gsize i = 0; i < 3; i++)
          to[3 * x + i] = (guint8) ((from[i] * from[3] + BACKDROP * (255 - from[3])) / 255);
  }
  return rubix_picture_new (bytes, (guint) width, (guint) height, 3 * width);
}

static RubixPicture *
to_upright_picture (GdkPixbuf *pixbuf, const RubixPhotoFormat *format)
{
  g_autofree char *orientation = g_strdup_printf ("%u", format->orientation);
  g_autoptr (GdkPixbuf) upright = NULL;

  /* This leaves alone an orientation that the loader has found. */
  gdk_pixbuf_set_option (pixbuf, "orientation", orientation);
  upright = gdk_pixbuf_apply_embedded_orientation (pixbuf);
  return to_picture (upright);
}

RubixPicture *
rubix_decoder_run (GBytes *file, const RubixPhotoFormat *format, guint *reduction, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GdkPixbufLoader) loader =
      gdk_pixbuf_loader_new_with_mime_type (format->mime_type, &cause);
  GdkPixbuf *pixbuf = NULL;
  Size size = { 0 };

  if (loader == NULL) {
    /* Translators: %s is a format, such as HEIC. */
    rubix_refuse (error, RUBIX_ERROR_SCAN,
                  _ ("This system cannot read %s photos. Export the photo as a JPEG, or set the "
                     "camera to take those (“Most Compatible” on an iPhone)"),
                  format->name);
    return NULL;
  }
  g_signal_connect (loader, "size-prepared", G_CALLBACK (choose_size), &size);
  /* A write that fails closes the loader. */
  if (gdk_pixbuf_loader_write_bytes (loader, file, &cause) &&
      gdk_pixbuf_loader_close (loader, &cause) &&
      rubix_photo_format_check_size (size.width, size.height, NULL))
    pixbuf = gdk_pixbuf_loader_get_pixbuf (loader);
  if (pixbuf == NULL) {
    if (rubix_photo_format_check_size (size.width, size.height, error))
      rubix_photo_format_refuse_damage (format, error);
    return NULL;
  }
  *reduction = size.reduction;
  return to_upright_picture (pixbuf, format);
}
