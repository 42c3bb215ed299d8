#pragma once

/* Input that goes line by line would take a pasted net for nine lines of moves. This joins the
 * lines of a state again, and hands on all others as they are. */

#include "engine/puzzle.h"

/* These have the contracts of rubix_lines_read() and rubix_lines_wait(). */
typedef struct {
  gboolean (*read) (gpointer data, char **line, GError **error);
  gboolean (*wait) (gpointer data, guint milliseconds);
} RubixLineSource;

typedef struct RubixParagraphs RubixParagraphs;

RubixParagraphs *rubix_paragraphs_new (const RubixLineSource *source, gpointer data);
void rubix_paragraphs_free (RubixParagraphs *self);

/* The next line, or all the lines of a state of @puzzle, which may be NULL for none. It looks ahead
 * only at lines that have arrived already, so a program can converse a line at a time. */
gboolean rubix_paragraphs_read (RubixParagraphs *self, const RubixPuzzle *puzzle, char **text,
                                GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixParagraphs, rubix_paragraphs_free)
