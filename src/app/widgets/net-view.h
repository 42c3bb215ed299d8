#pragma once

#include <gtk/gtk.h>

#include "game/game.h"

/* The flat net, which needs no GL. */
GtkWidget *rubix_net_view_new (RubixGame *game);
