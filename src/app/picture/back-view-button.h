#pragma once

/* The button that shows and hides the back view, for the corner of an overlay above the puzzle. */

#include <gtk/gtk.h>

#include "game/game.h"

/* A search that lasts this long shows its progress along the top of the picture, and the button
 * gives way to that. A quicker one makes neither flash. */
#define RUBIX_SEARCH_DELAY_MS 150

/* @game must outlive it. */
GtkWidget *rubix_back_view_button_new (RubixGame *game);
