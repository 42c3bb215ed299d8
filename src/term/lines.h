#pragma once

/* Reads lines as they arrive, in UTF-8 or UTF-16, with any kind of line end. */

#include <glib.h>
#include <stdio.h>

typedef struct {
  FILE *file;
  gboolean started;
  gboolean wide, big_endian;
  gboolean after_return;
  int held[2]; /* bytes read while looking for a byte-order mark */
  guint n_held;
} RubixLines;

/* Returns FALSE at the end. A line that is too long or is not text sets @error instead of @line,
 * and the lines after it can still be read. */
gboolean rubix_lines_read (RubixLines *self, char **line, GError **error);
