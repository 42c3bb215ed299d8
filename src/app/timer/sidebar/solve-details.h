#pragma once

/* All about the selected solve, or the latest of several: its time, date, comment, scramble and
 * stages. */

#include <gtk/gtk.h>

#include "game/game.h"

GtkWidget *rubix_solve_details_new (RubixGame *game);
