#pragma once

/* The card of color entry: how to hold the puzzle, a swatch for each color, and what is wrong. */

#include <adwaita.h>

#include "game/game.h"

#define RUBIX_TYPE_ENTRY_CARD (rubix_entry_card_get_type ())
G_DECLARE_FINAL_TYPE (RubixEntryCard, rubix_entry_card, RUBIX, ENTRY_CARD, AdwBin)

GtkWidget *rubix_entry_card_new (RubixGame *game);
