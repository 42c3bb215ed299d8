#pragma once

/* Reads input line by line, but joins the lines of a pasted state. Otherwise a net would be taken
 * for nine lines of moves. */

#include "engine/puzzle.h"

/* These have the contracts of rubix_lines_read() and rubix_lines_wait(). */
typedef struct {
  gboolean (*read) (gpointer data, char **line, GError **error);
  gboolean (*wait) (gpointer data, guint milliseconds);
} RubixLineSource;

typedef struct RubixLineJoiner RubixLineJoiner;

RubixLineJoiner *rubix_line_joiner_new (const RubixLineSource *source, gpointer data);
void rubix_line_joiner_free (RubixLineJoiner *self);

/* The next line, or all the lines of a state of @puzzle, which may be NULL for none. It looks ahead
 * only at lines that have arrived already, so a program can converse a line at a time. */
gboolean rubix_line_joiner_read (RubixLineJoiner *self, const RubixPuzzle *puzzle, char **text,
                                 GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixLineJoiner, rubix_line_joiner_free)
