#pragma once

#include <glib.h>

/* The most that one input line or one file may hold. */
#define RUBIX_MAX_INPUT_MIB 64
#define RUBIX_MAX_INPUT_BYTES ((gsize) RUBIX_MAX_INPUT_MIB << 20)

/* Spaces of every kind, and the invisible characters that come along with pasted text. */
gboolean rubix_text_is_blank (gunichar c);

/* A copy of any bytes that is safe to show: valid UTF-8 with no control characters. */
char *rubix_text_sanitize (const char *text);

/* The same for a message: the first @length bytes (all, if negative), cut short if long. */
char *rubix_text_excerpt (const char *text, gssize length);

/* Reads the digits at *@cursor and steps past them. Large numbers saturate at G_MAXUINT32. */
guint32 rubix_text_read_number (const char **cursor);

/* Turns a file's bytes into UTF-8 with no byte-order mark. UTF-16 is recognized. */
char *rubix_text_decode (const char *bytes, gsize length, GError **error);

/* Reads and decodes a whole file, up to the limit. Errors name the file. */
char *rubix_text_load (const char *path, GError **error);

/* Sets @error to say that an input is past RUBIX_MAX_INPUT_BYTES. Returns FALSE. */
gboolean rubix_text_refuse_size (GError **error);
