#pragma once

/* The goal editor's card: what a click does, and buttons to start from all or from nothing. */

#include <adwaita.h>

#include "game/game.h"

#define RUBIX_TYPE_GOAL_CARD (rubix_goal_card_get_type ())
G_DECLARE_FINAL_TYPE (RubixGoalCard, rubix_goal_card, RUBIX, GOAL_CARD, AdwBin)

GtkWidget *rubix_goal_card_new (RubixGame *game);
