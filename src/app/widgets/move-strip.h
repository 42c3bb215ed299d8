#pragma once

/* Move buttons for a card: two low rows of as many as fit, and a popover with all the rest. */

#include <gtk/gtk.h>

#include "game/document.h"

#define RUBIX_TYPE_MOVE_STRIP (rubix_move_strip_get_type ())
G_DECLARE_FINAL_TYPE (RubixMoveStrip, rubix_move_strip, RUBIX, MOVE_STRIP, GtkWidget)

GtkWidget *rubix_move_strip_new (RubixDocument *document);

/* Marks the button that makes or begins @move, or none if its amount is 0. */
void rubix_move_strip_mark (RubixMoveStrip *self, RubixMove move);
