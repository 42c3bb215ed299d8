#pragma once

/* The button on the picture that shows and hides the back view. */

#include <gtk/gtk.h>

#include "game/game.h"

/* @game must outlive it. */
GtkWidget *rubix_back_view_button_new (RubixGame *game);
