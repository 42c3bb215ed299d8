#pragma once

/* The Play view's sidebar: a cuboid's size, the move buttons, the keys, the history, and under
 * them Scramble and Solve. */

#include <adwaita.h>

#include "game/game.h"

#define RUBIX_TYPE_PLAY_PAGE (rubix_play_page_get_type ())
G_DECLARE_FINAL_TYPE (RubixPlayPage, rubix_play_page, RUBIX, PLAY_PAGE, AdwBin)

GtkWidget *rubix_play_page_new (RubixGame *game);
