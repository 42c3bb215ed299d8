#include "config.h"

#include "scan/photo-format.h"

#include <glib/gi18n.h>

#include "base/error.h"

#define JPEG_END 0xd9
#define PNG_SIGNATURE_LENGTH 8
#define PNG_CHUNK_FRAME 12 /* a length, a type and a checksum */
#define EXIF_ENTRY_LENGTH 12
#define EXIF_ORIENTATION 0x112

typedef struct {
  const guint8 *bytes;
  gsize length;
  gboolean is_little_endian;
} Span;

/* Returns whether the file is whole. */
typedef gboolean InspectFunc (RubixPhotoFormat *self, Span file);

/* 0 past the end. */
static guint32
get_number (Span span, gsize at, gsize n_bytes)
{
  guint32 number = 0;

  for (gsize i = 0; i < n_bytes && at + n_bytes <= span.length; i++)
    number = number << 8 | span.bytes[at + (span.is_little_endian ? n_bytes - 1 - i : i)];
  return number;
}

static gboolean
has_text (Span span, gsize at, const char *text)
{
  return at + strlen (text) <= span.length && memcmp (span.bytes + at, text, strlen (text)) == 0;
}

static guint
read_orientation (const guint8 *bytes, gsize length)
{
  const Span exif = { bytes, length, length > 0 && bytes[0] == 'I' };
  const gsize directory = get_number (exif, 4, 4);

  for (gsize i = 0; i < get_number (exif, directory, 2); i++) {
    const gsize entry = directory + 2 + i * EXIF_ENTRY_LENGTH;

    if (get_number (exif, entry, 2) == EXIF_ORIENTATION)
      return get_number (exif, entry + 8, 2);
  }
  return 0;
}

/* Segments are skipped whole, since one may hold a thumbnail with an end of its own. */
static gboolean
inspect_jpeg (RubixPhotoFormat *self, Span file)
{
  for (gsize at = 2; at + 1 < file.length; at++) {
    const guint8 marker = file.bytes[at + 1];
    const gboolean has_segment = marker >= 0xc0 && marker != 0xff && (marker & 0xf8) != 0xd0;

    if (file.bytes[at] != 0xff)
      continue;
    if (marker == JPEG_END)
      return self->width > 0;
    /* The start of a frame: baseline, extended or progressive, in either coding. */
    if ((marker & 0xf4) == 0xc0 && marker != 0xc8 && self->width == 0) {
      self->height = get_number (file, at + 5, 2);
      self->width = get_number (file, at + 7, 2);
    }
    if (has_segment)
      at += 1 + get_number (file, at + 2, 2);
  }
  return FALSE;
}

static gboolean
inspect_png (RubixPhotoFormat *self, Span file)
{
  for (gsize at = PNG_SIGNATURE_LENGTH; at + PNG_CHUNK_FRAME <= file.length;) {
    const gsize length = get_number (file, at, 4);

    if (length > file.length - at - PNG_CHUNK_FRAME)
      break;
    if (has_text (file, at + 4, "IEND"))
      return TRUE;
    if (has_text (file, at + 4, "IHDR")) {
      self->width = get_number (file, at + 8, 4);
      self->height = get_number (file, at + 12, 4);
    }
    if (has_text (file, at + 4, "eXIf"))
      self->orientation = read_orientation (file.bytes + at + 8, length);
    at += PNG_CHUNK_FRAME + length;
  }
  return FALSE;
}

static gboolean
inspect_webp (RubixPhotoFormat *self, Span file)
{
  file.is_little_endian = TRUE;
  return get_number (file, 4, 4) <= file.length - 8;
}

static gboolean
inspect_bmp (RubixPhotoFormat *self, Span file)
{
  file.is_little_endian = TRUE;
  return get_number (file, 2, 4) <= file.length;
}

/* The library also reads icons and drawings, which are no photos. */
static const struct {
  const char *name, *mime_type;
  gsize offset;
  const char *signature;
  InspectFunc *inspect;
} formats[] = {
  { "JPEG", "image/jpeg", 0, "\xff\xd8\xff", inspect_jpeg },
  { "PNG", "image/png", 0, "\x89PNG\r\n\x1a\n", inspect_png },
  { "WebP", "image/webp", 8, "WEBPVP8", inspect_webp },
  { "HEIC", "image/heic", 4, "ftyphe" },
  { "HEIF", "image/heif", 4, "ftypmif1" },
  { "AVIF", "image/avif", 4, "ftypavi" },
  { "JPEG XL", "image/jxl", 0, "\xff\x0a" },
  { "JPEG XL", "image/jxl", 4, "JXL \r\n" },
  { "TIFF", "image/tiff", 0, "II*" },
  { "TIFF", "image/tiff", 0, "MM" },
  { "BMP", "image/bmp", 0, "BM", inspect_bmp },
  { "GIF", "image/gif", 0, "GIF8" },
};

gboolean
rubix_photo_format_read (RubixPhotoFormat *self, GBytes *file, GError **error)
{
  const Span span = { g_bytes_get_data (file, NULL), g_bytes_get_size (file) };

  if (span.length == 0)
    return rubix_refuse (error, RUBIX_ERROR_SCAN, _ ("The file is empty"));
  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if (has_text (span, formats[i].offset, formats[i].signature)) {
      gboolean is_whole;

      *self = (RubixPhotoFormat){ formats[i].name, formats[i].mime_type };
      is_whole = formats[i].inspect == NULL || formats[i].inspect (self, span);
      return rubix_photo_format_check_size (self->width, self->height, error) &&
             (is_whole || rubix_photo_format_refuse_damage (self, error));
    }
  return rubix_refuse (error, RUBIX_ERROR_SCAN, _ ("This is not a photo. Use a JPEG or PNG file"));
}

gboolean
rubix_photo_format_check_size (guint32 width, guint32 height, GError **error)
{
  return (guint64) width * height <= (guint64) RUBIX_MAX_PHOTO_MEGAPIXELS * 1000 * 1000 ||
         rubix_refuse (error, RUBIX_ERROR_SCAN,
                       _ ("At %u × %u pixels, the photo is larger than the limit of %d megapixels"),
                       width, height, RUBIX_MAX_PHOTO_MEGAPIXELS);
}

gboolean
rubix_photo_format_refuse_damage (const RubixPhotoFormat *self, GError **error)
{
  /* Translators: %s is a format, such as JPEG. */
  return rubix_refuse (error, RUBIX_ERROR_SCAN, _ ("This %s file is damaged or incomplete"),
                       self->name);
}
