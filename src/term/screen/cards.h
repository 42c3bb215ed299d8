#pragma once

/* Which card each mode has. A card is declared in card.h, and listed in cards.c. */

#include "term/screen/card.h"

/* The card for the mode that is on. A mode with none of its own gets that of play. */
const RubixCard *rubix_card_find (RubixGame *game);
