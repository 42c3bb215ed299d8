#pragma once

/* The sidebar of the Algorithms view, with one tab to write an algorithm and one to find some. */

#include <adwaita.h>

#include "game/game.h"

/* Its actions, all named "algorithm-…", are added to @actions. */
GtkWidget *rubix_algorithms_view_new (RubixGame *game, GActionMap *actions);
