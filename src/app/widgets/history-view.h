#pragma once

#include <gtk/gtk.h>

#include "game/game.h"

#define RUBIX_TYPE_HISTORY_VIEW (rubix_history_view_get_type ())
G_DECLARE_FINAL_TYPE (RubixHistoryView, rubix_history_view, RUBIX, HISTORY_VIEW, GtkBox)

/* The history as a list, newest first. Activating a row goes to that step. */
GtkWidget *rubix_history_view_new (RubixGame *game);
