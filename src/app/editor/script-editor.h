#pragma once

/* A text view for typing an algorithm. Its positions are byte offsets, like the parser's. */

#include <gtk/gtk.h>

#include "notation/script.h"

#define RUBIX_TYPE_SCRIPT_EDITOR (rubix_script_editor_get_type ())
G_DECLARE_FINAL_TYPE (RubixScriptEditor, rubix_script_editor, RUBIX, SCRIPT_EDITOR, GtkTextView)

char *rubix_script_editor_get_text (RubixScriptEditor *self);

/* As one step that Ctrl+Z undoes. */
void rubix_script_editor_set_text (RubixScriptEditor *self, const char *text);
guint rubix_script_editor_get_caret (RubixScriptEditor *self);

/* Parses the text, and underlines what is wrong with it. */
RubixScript *rubix_script_editor_parse (RubixScriptEditor *self, const RubixPuzzle *puzzle,
                                        RubixReading *reading, GError **error);

/* Highlights one move, or none. */
void rubix_script_editor_highlight (RubixScriptEditor *self, const RubixSpan *span);
