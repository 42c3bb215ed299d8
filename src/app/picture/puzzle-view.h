#pragma once

/* The puzzle in 3D. Drags, pinches and scrolling go to the viewport. If there is no OpenGL, it
 * emits "failed" with the reason. */

#include <gtk/gtk.h>

#include "game/game.h"

#define RUBIX_TYPE_PUZZLE_VIEW (rubix_puzzle_view_get_type ())
G_DECLARE_FINAL_TYPE (RubixPuzzleView, rubix_puzzle_view, RUBIX, PUZZLE_VIEW, GtkGLArea)

/* @game must outlive it. */
GtkWidget *rubix_puzzle_view_new (RubixGame *game);

/* Draws the puzzle as it will be when its turns are over, at its place in the parent widget. */
void rubix_puzzle_view_export (RubixPuzzleView *self, GtkSnapshot *snapshot);
