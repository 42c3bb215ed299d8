#pragma once

#include <gtk/gtk.h>

#include "notation/script.h"

#define RUBIX_TYPE_EDITOR (rubix_editor_get_type ())
G_DECLARE_FINAL_TYPE (RubixEditor, rubix_editor, RUBIX, EDITOR, GtkTextView)

/* A text view for a script, which speaks in byte offsets as the parser does. */

char *rubix_editor_get_text (RubixEditor *self);

/* As one step that Ctrl+Z undoes. */
void rubix_editor_set_text (RubixEditor *self, const char *text);
guint rubix_editor_get_caret (RubixEditor *self);

/* Parses the text, and underlines what is wrong with it. */
RubixScript *rubix_editor_parse (RubixEditor *self, const RubixPuzzle *puzzle,
                                 RubixReading *reading, GError **error);

/* Highlights one move, or none. */
void rubix_editor_mark (RubixEditor *self, const RubixSpan *span);
