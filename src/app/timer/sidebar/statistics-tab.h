#pragma once

/* Every average of the open session, its mean and its charts. */

#include <gtk/gtk.h>

#include "game/game.h"

GtkWidget *rubix_statistics_tab_new (RubixGame *game);
