#pragma once

/* The sidebar of the Learn view, with its tabs Course, Library and Review. */

#include <gtk/gtk.h>

#include "game/game.h"

/* Adds the view's own actions to @actions. */
GtkWidget *rubix_learn_view_new (RubixGame *game, GActionMap *actions);
