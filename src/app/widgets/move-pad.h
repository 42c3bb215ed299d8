#pragma once

#include <gtk/gtk.h>

#include "game/game.h"

#define RUBIX_TYPE_MOVE_PAD (rubix_move_pad_get_type ())
G_DECLARE_FINAL_TYPE (RubixMovePad, rubix_move_pad, RUBIX, MOVE_PAD, GtkBox)

/* A button for each legal move and for its prime. */
GtkWidget *rubix_move_pad_new (RubixGame *game);

/* Fills two menus with the same for the outer and middle layers, and for the rotations. */
void rubix_move_pad_fill_menus (const RubixPuzzle *puzzle, GMenu *moves, GMenu *rotations);
