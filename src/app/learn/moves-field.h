#pragma once

/* A field for moves, which grows with its text. Enter emits "activate", and Shift+Enter starts a
 * new line. */

#include <adwaita.h>

#define RUBIX_TYPE_MOVES_FIELD (rubix_moves_field_get_type ())
G_DECLARE_FINAL_TYPE (RubixMovesField, rubix_moves_field, RUBIX, MOVES_FIELD, GtkBox)

RubixMovesField *rubix_moves_field_new (const char *title, const char *placeholder);

char *rubix_moves_field_get_text (RubixMovesField *self);
void rubix_moves_field_set_text (RubixMovesField *self, const char *text);

/* Shows @message under the field, until the text is edited. NULL takes it away. */
void rubix_moves_field_set_error (RubixMovesField *self, const char *message);
