#pragma once

/* Rows that show one preference each, and change it. */

#include <gtk/gtk.h>

#include "game/game.h"

/* An AdwActionRow with the control that suits the option's choices. */
GtkWidget *rubix_option_row_new (RubixGame *game, RubixOptionId id);

/* The color of a face of the puzzle that is open. The row is of no use for the next puzzle. */
GtkWidget *rubix_color_row_new (RubixGame *game, guint face);
