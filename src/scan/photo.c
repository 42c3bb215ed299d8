#include "config.h"

#include "scan/photo.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "base/error.h"
#include "base/text.h"
#include "scan/decoder.h"

gboolean
rubix_photo_check_support (GError **error)
{
  return rubix_decoder_check (error);
}

static gboolean
check_length (guint64 length, GError **error)
{
  return length <= RUBIX_MAX_INPUT_BYTES ||
         rubix_refuse (error, RUBIX_ERROR_SCAN, _ ("The file is larger than the limit of %d MiB"),
                       RUBIX_MAX_INPUT_MIB);
}

/* Opening a pipe or a device could wait for ever. */
static gboolean
check_file (const char *path, GError **error)
{
  GStatBuf status;

  if (g_stat (path, &status) != 0 || g_access (path, R_OK) != 0)
    return rubix_refuse (error, RUBIX_ERROR_SCAN, "%s", g_strerror (errno));
  if (S_ISDIR (status.st_mode))
    return rubix_refuse (error, RUBIX_ERROR_SCAN, _ ("This is a folder, not a photo"));
  if (!S_ISREG (status.st_mode))
    return rubix_refuse (error, RUBIX_ERROR_SCAN, _ ("This is not an ordinary file"));
  return check_length ((guint64) status.st_size, error);
}

static GBytes *
read_file (const char *path, GError **error)
{
  char *contents;
  gsize length;

  if (!check_file (path, error))
    return NULL;
  if (g_file_get_contents (path, &contents, &length, NULL))
    return g_bytes_new_take (contents, length);
  rubix_refuse (error, RUBIX_ERROR_SCAN, _ ("The file cannot be read"));
  return NULL;
}

static RubixPicture *
decode (GBytes *file, guint *reduction, GError **error)
{
  RubixPhotoFormat format;

  if (!check_length (g_bytes_get_size (file), error) ||
      !rubix_photo_format_read (&format, file, error))
    return NULL;
  return rubix_decoder_run (file, &format, reduction, error);
}

RubixPicture *
rubix_photo_decode (GBytes *file, GError **error)
{
  guint reduction;

  return decode (file, &reduction, error);
}

RubixPicture *
rubix_photo_load_reduced (const char *path, guint *reduction, GError **error)
{
  g_autoptr (GBytes) file = read_file (path, error);

  return file != NULL ? decode (file, reduction, error) : NULL;
}

RubixPicture *
rubix_photo_load (const char *path, GError **error)
{
  guint reduction;

  return rubix_photo_load_reduced (path, &reduction, error);
}
