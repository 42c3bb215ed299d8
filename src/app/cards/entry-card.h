#pragma once

/* Under the puzzle while colors are entered: how to hold it, the colors, and what is wrong. */

#include <adwaita.h>

#include "game/game.h"

#define RUBIX_TYPE_ENTRY_CARD (rubix_entry_card_get_type ())
G_DECLARE_FINAL_TYPE (RubixEntryCard, rubix_entry_card, RUBIX, ENTRY_CARD, AdwBin)

GtkWidget *rubix_entry_card_new (RubixGame *game);
