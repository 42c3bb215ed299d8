#pragma once

/* A text view for typing an algorithm. It is as tall as its text, and scrolls the viewport that it
 * is in to keep the caret in view. Its positions are byte offsets, like the parser's. */

#include <gtk/gtk.h>

#include "notation/script.h"

#define RUBIX_TYPE_SCRIPT_EDITOR (rubix_script_editor_get_type ())
G_DECLARE_FINAL_TYPE (RubixScriptEditor, rubix_script_editor, RUBIX, SCRIPT_EDITOR, GtkTextView)

char *rubix_script_editor_get_text (RubixScriptEditor *self);
gboolean rubix_script_editor_is_empty (RubixScriptEditor *self);

/* As one step that Ctrl+Z undoes. */
void rubix_script_editor_set_text (RubixScriptEditor *self, const char *text);
guint rubix_script_editor_get_caret (RubixScriptEditor *self);

/* Parses the text, grays its comments and underlines what is wrong with it. */
RubixScript *rubix_script_editor_parse (RubixScriptEditor *self, const RubixPuzzle *puzzle,
                                        RubixReading *reading, GError **error);

/* Highlights one move, or none. */
void rubix_script_editor_highlight (RubixScriptEditor *self, const RubixSpan *span);

/* Scrolls to @span, unless the user is typing. */
void rubix_script_editor_reveal (RubixScriptEditor *self, const RubixSpan *span);
