#pragma once

/* The Solve view's sidebar. It has a part for each mode: the ways to enter a real puzzle and to
 * start the guide, the tools of color entry, and the guide's steps. */

#include <adwaita.h>

#include "game/game.h"

#define RUBIX_TYPE_SOLVE_PAGE (rubix_solve_page_get_type ())
G_DECLARE_FINAL_TYPE (RubixSolvePage, rubix_solve_page, RUBIX, SOLVE_PAGE, AdwBin)

/* @game must have a puzzle. */
GtkWidget *rubix_solve_page_new (RubixGame *game);
