#pragma once

/* How solves are timed, and bringing times in and out. */

#include <gtk/gtk.h>

#include "game/game.h"

GtkWidget *rubix_options_tab_new (RubixGame *game);
