#pragma once

/* The face that color entry's cursor is on, large, with its neighbors' colors along its edges.
 * Clicks and drags go to the viewport. */

#include <gtk/gtk.h>

#include "game/game.h"

/* @game must outlive it. */
GtkWidget *rubix_face_view_new (RubixGame *game);
