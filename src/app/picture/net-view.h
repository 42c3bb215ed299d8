#pragma once

/* The puzzle unfolded into a flat net, drawn without OpenGL. Clicks and drags go to the viewport.
 */

#include <gtk/gtk.h>

#include "game/game.h"

/* @game must outlive it. */
GtkWidget *rubix_net_view_new (RubixGame *game);
