#pragma once

/* A line of text that is being typed or pasted. It is edited at its end. */

#include "game/messenger.h"
#include "term/draw/canvas.h"
#include "term/screen/input.h"

/* Draws as much of the end of @text as fits from @x on. Returns the column after it. */
int rubix_field_draw (const GString *text, RubixCanvas *canvas, int x, int y, gboolean has_cursor);

/* Takes what is typed or pasted, Backspace, and Ctrl+U, which clears it. @messenger is told of text
 * that is too long. */
void rubix_field_edit (GString *text, const RubixInput *input, RubixMessenger *messenger);
