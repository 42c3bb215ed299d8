#pragma once

/* The card of the Learn view's modes: the introduction, practice and demonstrations. */

#include <adwaita.h>

#include "game/game.h"

#define RUBIX_TYPE_LEARNING_CARD (rubix_learning_card_get_type ())
G_DECLARE_FINAL_TYPE (RubixLearningCard, rubix_learning_card, RUBIX, LEARNING_CARD, AdwBin)

/* For the mode that is on. */
GtkWidget *rubix_learning_card_new (RubixGame *game);
