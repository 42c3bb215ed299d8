#pragma once

/* The cases of one set, by family. The case that is on the puzzle is marked and unfolded. */

#include <adwaita.h>

#include "game/game.h"

#define RUBIX_TYPE_SET_PAGE (rubix_set_page_get_type ())
G_DECLARE_FINAL_TYPE (RubixSetPage, rubix_set_page, RUBIX, SET_PAGE, AdwBin)

GtkWidget *rubix_set_page_new (RubixGame *game, const RubixCaseSet *set);
