#pragma once

/* Sends a window's keys to the game, except those that the focused control needs. The mode sees
 * each press and release first; the key map then turns a press into one of the window's actions. */

#include <adwaita.h>

#include "app/panes/card-slot.h"
#include "app/panes/split.h"
#include "game/game.h"

/* The focus goes back to @puzzle_area when the user is done with a control. */
void rubix_keyboard_attach (AdwApplicationWindow *window, RubixGame *game, RubixSplit *split,
                            RubixCardSlot *card_slot, GtkWidget *puzzle_area);
