#include "engine/text.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "engine/error.h"

#define EXCERPT_LENGTH 32

gboolean
rubix_text_is_blank (gunichar c)
{
  if (c < 0x80)
    return c == ' ' || (c >= '\t' && c <= '\r');
  return g_unichar_isspace (c) || g_unichar_type (c) == G_UNICODE_FORMAT || c == 0x85 ||
         (c >= 0xfe00 && c <= 0xfe0f); /* the selectors that follow emoji */
}

char *
rubix_text_sanitize (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *safe = g_string_new (NULL);

  for (const char *p = valid; *p != '\0'; p = g_utf8_next_char (p)) {
    const gunichar c = g_utf8_get_char (p);

    if (rubix_text_is_blank (c))
      g_string_append_c (safe, ' ');
    else
      g_string_append_unichar (safe, g_unichar_iscntrl (c) ? 0xfffd : c);
  }
  return g_string_free (safe, FALSE);
}

char *
rubix_text_excerpt (const char *text, gssize length)
{
  const gsize enough = (gsize) (EXCERPT_LENGTH + 2) * 4;
  g_autofree char *start = g_strndup (text, length < 0 ? enough : MIN ((gsize) length, enough));
  g_autofree char *safe = rubix_text_sanitize (start);

  if (g_utf8_strlen (safe, -1) <= EXCERPT_LENGTH)
    return g_steal_pointer (&safe);
  *g_utf8_offset_to_pointer (safe, EXCERPT_LENGTH) = '\0';
  return g_strconcat (safe, "…", NULL);
}

guint32
rubix_text_read_number (const char **cursor)
{
  guint64 number = 0;

  for (; g_ascii_isdigit (**cursor); (*cursor)++)
    number = MIN (number * 10 + (guint64) (**cursor - '0'), G_MAXUINT32);
  return (guint32) number;
}

static const char *
detect_utf16 (const char *bytes, gsize length)
{
  if (length < 2)
    return NULL;
  if (memcmp (bytes, "\xff\xfe", 2) == 0 || (bytes[0] != '\0' && bytes[1] == '\0'))
    return "UTF-16LE";
  if (memcmp (bytes, "\xfe\xff", 2) == 0 || (bytes[0] == '\0' && bytes[1] != '\0'))
    return "UTF-16BE";
  return NULL;
}

char *
rubix_text_decode (const char *bytes, gsize length, GError **error)
{
  const char *encoding = detect_utf16 (bytes, length);
  g_autofree char *converted = NULL;

  if (encoding != NULL)
    bytes = converted = g_convert (bytes, (gssize) length, "UTF-8", encoding, NULL, &length, NULL);
  if (bytes == NULL || !g_utf8_validate_len (bytes, length, NULL)) {
    rubix_refuse (error, RUBIX_ERROR_INPUT, _ ("This is not text in UTF-8 or UTF-16"));
    return NULL;
  }
  if (length >= 3 && memcmp (bytes, "\xef\xbb\xbf", 3) == 0)
    return g_strndup (bytes + 3, length - 3);
  return g_strndup (bytes, length);
}

gboolean
rubix_text_refuse_size (GError **error)
{
  return rubix_refuse (error, RUBIX_ERROR_LIMIT, _ ("The input is larger than the limit of %d MiB"),
                       RUBIX_MAX_INPUT_MIB);
}

static gboolean
refuse_with_errno (GError **error)
{
  const int number = errno;

  g_set_error_literal (error, G_FILE_ERROR, (int) g_file_error_from_errno (number),
                       g_strerror (number));
  return FALSE;
}

/* Reads by blocks, since a pipe or a device has no size to check beforehand. */
static gboolean
read_file (const char *path, GString *bytes, GError **error)
{
  FILE *file = g_fopen (path, "rb");
  char block[1 << 16];
  gsize length;
  gboolean ok;

  if (file == NULL)
    return refuse_with_errno (error);
  while (bytes->len <= RUBIX_MAX_INPUT_BYTES && (length = fread (block, 1, sizeof block, file)) > 0)
    g_string_append_len (bytes, block, (gssize) length);
  ok = !ferror (file) || refuse_with_errno (error);
  (void) fclose (file);
  return ok && (bytes->len <= RUBIX_MAX_INPUT_BYTES || rubix_text_refuse_size (error));
}

char *
rubix_text_load (const char *path, GError **error)
{
  g_autoptr (GString) bytes = g_string_new (NULL);
  g_autofree char *name = rubix_text_sanitize (path);
  char *text =
      read_file (path, bytes, error) ? rubix_text_decode (bytes->str, bytes->len, error) : NULL;

  if (text == NULL)
    g_prefix_error (error, _ ("Cannot read “%s”: "), name);
  return text;
}
