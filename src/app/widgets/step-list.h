#pragma once

/* The guide's plan, stage by stage. Clicking a row goes there. */

#include <adwaita.h>

#include "game/game.h"

#define RUBIX_TYPE_STEP_LIST (rubix_step_list_get_type ())
G_DECLARE_FINAL_TYPE (RubixStepList, rubix_step_list, RUBIX, STEP_LIST, AdwBin)

GtkWidget *rubix_step_list_new (RubixGame *game);
