#pragma once

/* The sidebar's page for solving a real puzzle: entering its colors, the method, and the steps. */

#include <adwaita.h>

#include "game/game.h"

#define RUBIX_TYPE_SOLVE_PAGE (rubix_solve_page_get_type ())
G_DECLARE_FINAL_TYPE (RubixSolvePage, rubix_solve_page, RUBIX, SOLVE_PAGE, AdwBin)

/* @game must have a puzzle. */
GtkWidget *rubix_solve_page_new (RubixGame *game);
