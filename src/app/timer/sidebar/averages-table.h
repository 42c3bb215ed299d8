#pragma once

/* The current and best averages of the open session. Each is a button that copies it as text. */

#include <gtk/gtk.h>

#include "game/game.h"

/* @averages has a bit for each RubixAverage to list. */
GtkWidget *rubix_averages_table_new (RubixGame *game, guint averages);
