#pragma once

/* The record of each case that the open session trains, or else the choice of cases. */

#include <adwaita.h>

#include "game/game.h"

#define RUBIX_TYPE_TRAINER_TAB (rubix_trainer_tab_get_type ())
G_DECLARE_FINAL_TYPE (RubixTrainerTab, rubix_trainer_tab, RUBIX, TRAINER_TAB, AdwBin)

GtkWidget *rubix_trainer_tab_new (RubixGame *game);
void rubix_trainer_tab_choose_cases (RubixTrainerTab *self);
