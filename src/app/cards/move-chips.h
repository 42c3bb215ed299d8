#pragma once

/* Moves as a row of chips, with the current one marked. The signal "chosen" brings the number of
 * the move whose chip was clicked. */

#include <gtk/gtk.h>

#include "notation/algorithm.h"

#define RUBIX_TYPE_MOVE_CHIPS (rubix_move_chips_get_type ())
G_DECLARE_FINAL_TYPE (RubixMoveChips, rubix_move_chips, RUBIX, MOVE_CHIPS, GtkWidget)

/* The chips wrap, unless the property "single-line" is set. Then they slide to keep the current one
 * in view. @played of the @moves have been made, and @current may be RUBIX_NONE. */
void rubix_move_chips_show (RubixMoveChips *self, const RubixAlgorithm *moves,
                            const RubixPuzzle *puzzle, guint played, guint current);
