#pragma once

/* The 3D view and the net, side by side or one above the other. While colors are entered, one
 * large face joins them. This widget has the keyboard focus
 * during play, and speaks to screen readers. If there is no OpenGL, it shows only the net, and
 * emits "gl-failed" with the reason. */

#include <gtk/gtk.h>

#include "game/game.h"

#define RUBIX_TYPE_PUZZLE_AREA (rubix_puzzle_area_get_type ())
G_DECLARE_FINAL_TYPE (RubixPuzzleArea, rubix_puzzle_area, RUBIX, PUZZLE_AREA, GtkWidget)

GtkWidget *rubix_puzzle_area_new (RubixGame *game);

gboolean rubix_puzzle_area_save_png (RubixPuzzleArea *self, const char *path, GError **error);
