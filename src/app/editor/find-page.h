#pragma once

/* The Algorithms view's tab for finding algorithms: a goal, the moves to use, and the results. */

#include <adwaita.h>

#include "game/game.h"

#define RUBIX_TYPE_FIND_PAGE (rubix_find_page_get_type ())
G_DECLARE_FINAL_TYPE (RubixFindPage, rubix_find_page, RUBIX, FIND_PAGE, AdwBin)

/* @game must have a puzzle. */
GtkWidget *rubix_find_page_new (RubixGame *game);
