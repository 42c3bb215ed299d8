#pragma once

/* Reads standard input a line at a time, as it arrives, with any kind of line end. */

#include <glib.h>

typedef struct RubixLines RubixLines;

RubixLines *rubix_lines_new (void);
void rubix_lines_free (RubixLines *self);

/* Returns FALSE at the end, with @error set if the input failed. A line that is too long or is not
 * text sets @error instead of @line, and the lines after it can still be read. */
gboolean rubix_lines_read (RubixLines *self, char **line, GError **error);

/* Whether more input is here, or comes within that time. */
gboolean rubix_lines_wait (RubixLines *self, guint milliseconds);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixLines, rubix_lines_free)
