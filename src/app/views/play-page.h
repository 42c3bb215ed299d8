#pragma once

#include <adwaita.h>

#include "game/game.h"

#define RUBIX_TYPE_PLAY_PAGE (rubix_play_page_get_type ())
G_DECLARE_FINAL_TYPE (RubixPlayPage, rubix_play_page, RUBIX, PLAY_PAGE, AdwBin)

/* The sidebar: setup, moves, controls and history. */
GtkWidget *rubix_play_page_new (RubixGame *game);
