#pragma once

/* A grid with a button for each legal move and for its inverse. */

#include <gtk/gtk.h>

#include "game/document.h"
#include "game/input/pad.h"

#define RUBIX_TYPE_MOVE_PAD (rubix_move_pad_get_type ())
G_DECLARE_FINAL_TYPE (RubixMovePad, rubix_move_pad, RUBIX, MOVE_PAD, GtkBox)

GtkWidget *rubix_move_pad_new (RubixDocument *document);

GtkWidget *rubix_move_pad_make_button (const RubixPuzzle *puzzle, const RubixButton *place);

/* Fills two menus: with the moves of the outer and middle layers, and with the rotations. */
void rubix_move_pad_fill_menus (const RubixPuzzle *puzzle, GMenu *moves, GMenu *rotations);
