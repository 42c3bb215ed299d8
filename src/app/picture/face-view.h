#pragma once

/* The face that color entry's cursor is on, large, with its neighbors' colors along its edges.
 * Clicks and drags go to the viewport. */

#include <gtk/gtk.h>

#include "game/game.h"

/* How much of the picture's size is the face itself. */
#define RUBIX_FACE_VIEW_SHARE 0.82

/* The side of the square that the picture would take in the middle of @widget. */
double rubix_face_view_get_size (GtkWidget *widget);

/* @game must outlive it. */
GtkWidget *rubix_face_view_new (RubixGame *game);
