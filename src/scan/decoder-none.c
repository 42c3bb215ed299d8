#include "config.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "scan/decoder.h"

gboolean
rubix_decoder_check (GError **error)
{
  return rubix_refuse (error, RUBIX_ERROR_SCAN,
                       _ ("This build of Rubix cannot read photos, because it was made without "
                          "the gdk-pixbuf library. Install that, and build with -Dphotos=enabled"));
}

RubixPicture *
rubix_decoder_run (GBytes *file, const RubixPhotoFormat *format, guint *reduction, GError **error)
{
  rubix_decoder_check (error);
  return NULL;
}
