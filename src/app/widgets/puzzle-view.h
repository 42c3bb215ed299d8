#pragma once

#include <gtk/gtk.h>

#include "game/game.h"

#define RUBIX_TYPE_PUZZLE_VIEW (rubix_puzzle_view_get_type ())
G_DECLARE_FINAL_TYPE (RubixPuzzleView, rubix_puzzle_view, RUBIX, PUZZLE_VIEW, GtkGLArea)

/* The puzzle in 3D, with its drags and zooming. Emits "failed" with the reason if there is no GL.
 */
GtkWidget *rubix_puzzle_view_new (RubixGame *game);

/* Draws the puzzle as it will be when its turns are over, at its place in the parent widget. */
void rubix_puzzle_view_export (RubixPuzzleView *self, GtkSnapshot *snapshot);
