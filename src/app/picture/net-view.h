#pragma once

/* The puzzle unfolded into a flat net, drawn without OpenGL. While colors are entered it is a
 * thumbnail, in which a click chooses the face to paint. Other clicks go to the viewport. */

#include <gtk/gtk.h>

#include "game/game.h"

/* @game must outlive it. */
GtkWidget *rubix_net_view_new (RubixGame *game);
