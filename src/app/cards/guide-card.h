#pragma once

/* The card of the guide: the next move, and why it is made. */

#include <adwaita.h>

#include "game/game.h"

#define RUBIX_TYPE_GUIDE_CARD (rubix_guide_card_get_type ())
G_DECLARE_FINAL_TYPE (RubixGuideCard, rubix_guide_card, RUBIX, GUIDE_CARD, AdwBin)

GtkWidget *rubix_guide_card_new (RubixGame *game);

/* Goes back from "Why?" to the move. Returns whether that was open. */
gboolean rubix_guide_card_close_reason (GtkWidget *card);
