#pragma once

/* What a photo's file says of itself, before any of it is decoded. The image library fills in the
 * rest of a file that was cut short and reports nothing, so that is found out here. */

#include <glib.h>

#define RUBIX_MAX_PHOTO_MEGAPIXELS 100

typedef struct {
  const char *name, *mime_type;
  guint32 width, height; /* 0 if only the decoder can tell */
  guint orientation;     /* as EXIF numbers it; 0 if there is none, or the decoder reads it */
} RubixPhotoFormat;

/* Refuses a file that is no photo, is incomplete, or has too many pixels. */
gboolean rubix_photo_format_read (RubixPhotoFormat *self, GBytes *file, GError **error);

gboolean rubix_photo_format_check_size (guint32 width, guint32 height, GError **error);

/* Sets @error to say that the file is damaged. Returns FALSE. */
gboolean rubix_photo_format_refuse_damage (const RubixPhotoFormat *self, GError **error);
