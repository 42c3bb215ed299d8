#pragma once

/* The game's findings as they come, by length or by ease. Clicking one plays it in the preview. */

#include <adwaita.h>

#include "game/game.h"

#define RUBIX_TYPE_FINDING_LIST (rubix_finding_list_get_type ())
G_DECLARE_FINAL_TYPE (RubixFindingList, rubix_finding_list, RUBIX, FINDING_LIST, GtkBox)

/* It hides itself while there are none. */
GtkWidget *rubix_finding_list_new (RubixGame *game);
