#pragma once

/* The image library. The build takes decoder-pixbuf.c, or decoder-none.c if it lacks gdk-pixbuf. */

#include "scan/photo-format.h"
#include "scan/picture.h"

gboolean rubix_decoder_check (GError **error);

/* @reduction is as for rubix_photo_load_reduced(). */
RubixPicture *rubix_decoder_run (GBytes *file, const RubixPhotoFormat *format, guint *reduction,
                                 GError **error);
