#pragma once

/* The button that shows and hides the back view, for the corner of an overlay above the puzzle. */

#include <gtk/gtk.h>

#include "game/game.h"

/* @game must outlive it. */
GtkWidget *rubix_back_view_button_new (RubixGame *game);
