#pragma once

/* A row of buttons for the selected solves: +2, DNF, comment, delete and Show Me. */

#include <gtk/gtk.h>

#include "game/game.h"

GtkWidget *rubix_solve_buttons_new (RubixGame *game);

/* A button with an icon, which runs the action "win.@command". */
GtkWidget *rubix_icon_button_new (const char *icon, const char *label, const char *command);
