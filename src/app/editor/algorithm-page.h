#pragma once

/* The Algorithms view's tab for writing an algorithm. What is typed is previewed on the puzzle,
 * and leaves the game alone until it is applied. */

#include <adwaita.h>

#include "game/game.h"

#define RUBIX_TYPE_ALGORITHM_PAGE (rubix_algorithm_page_get_type ())
G_DECLARE_FINAL_TYPE (RubixAlgorithmPage, rubix_algorithm_page, RUBIX, ALGORITHM_PAGE, AdwBin)

/* Its actions, all named "algorithm-…", are added to @actions. */
GtkWidget *rubix_algorithm_page_new (RubixGame *game, GActionMap *actions);
