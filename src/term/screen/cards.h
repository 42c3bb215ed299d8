#pragma once

#include "term/screen/card.h"

/* The card for the mode that is on. A mode with none of its own gets that of play. */
const RubixCard *rubix_card_find (RubixGame *game);
