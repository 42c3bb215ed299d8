#pragma once

/* The scramble, between the buttons for the previous and the next one. In the trainer, it also has
 * the case's algorithm on request. It scrolls if it is given less height than it asks for. */

#include <gtk/gtk.h>

#include "game/game.h"
#include "game/modes/timer/timer.h"

#define RUBIX_TYPE_SCRAMBLE_CARD (rubix_scramble_card_get_type ())
G_DECLARE_FINAL_TYPE (RubixScrambleCard, rubix_scramble_card, RUBIX, SCRAMBLE_CARD, GtkBox)

RubixScrambleCard *rubix_scramble_card_new (RubixGame *game);
void rubix_scramble_card_show (RubixScrambleCard *self, const RubixTimerDisplay *display);
