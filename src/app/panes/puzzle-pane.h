#pragma once

/* Lays out the puzzle, and the card under it. The puzzle's size leaves room for a card whether or
 * not there is one, so it only glides up and down as cards come and go. A card that outgrows its
 * room first covers the puzzle's margin, and then scrolls.
 *
 * The property "yielded" goes from 0 to 1 as that room is given up to a folded sidebar. */

#include <adwaita.h>

#include "game/game.h"

#define RUBIX_TYPE_PUZZLE_PANE (rubix_puzzle_pane_get_type ())
G_DECLARE_FINAL_TYPE (RubixPuzzlePane, rubix_puzzle_pane, RUBIX, PUZZLE_PANE, GtkWidget)

/* While @buttons are visible, they are under the card and take from its room, but never scroll. */
GtkWidget *rubix_puzzle_pane_new (RubixGame *game, GtkWidget *puzzle, GtkWidget *card,
                                  GtkWidget *buttons);
