#pragma once

/* Reads photos, the right way up by their EXIF data, and no larger than recognition needs. A file
 * that is damaged, too large or no picture is refused with RUBIX_ERROR_SCAN. A message does not
 * name the file. */

#include "scan/photo-format.h"
#include "scan/picture.h"

/* Refuses in a build that lacks the image library. */
gboolean rubix_photo_check_support (GError **error);

RubixPicture *rubix_photo_load (const char *path, GError **error);
RubixPicture *rubix_photo_decode (GBytes *file, GError **error);

/* The same as rubix_photo_load(). One pixel of the picture is @reduction of the photo's across. */
RubixPicture *rubix_photo_load_reduced (const char *path, guint *reduction, GError **error);
