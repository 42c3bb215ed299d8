#pragma once

/* Holds one card at a time: that of the mode if it has one, or else the playback bar if there is
 * something to play, or else a tip for a puzzle that has never been turned. */

#include <adwaita.h>

#include "game/game.h"

#define RUBIX_TYPE_CARD_SLOT (rubix_card_slot_get_type ())
G_DECLARE_FINAL_TYPE (RubixCardSlot, rubix_card_slot, RUBIX, CARD_SLOT, GtkBox)

GtkWidget *rubix_card_slot_new (RubixGame *game);

void rubix_card_slot_set_tip (RubixCardSlot *self, const char *tip);

/* Closes what is open on the card. Returns whether anything was. */
gboolean rubix_card_slot_back_out (RubixCardSlot *self);
