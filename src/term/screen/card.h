#pragma once

/* A card is what the play page shows for one mode: the puzzle, and that mode's words around it. */

#include "term/screen/page.h"
#include "term/screen/panel.h"

typedef struct {
  /* Draws all but the bottom line. A card has either this or write_panel. */
  void (*draw) (RubixGame *game, RubixScreenPicture *picture, RubixCanvas *canvas);

  /* For the bottom line: returns its title, and adds @hints, the least important first. */
  char *(*describe) (RubixGame *game, int width, GString *hints);

  /* Optional. Takes every click, and every drag onto a cell, in place of the picture. */
  void (*click) (RubixGame *game, int x, int y, gboolean dragged);

  /* The words to go beside the puzzle, or under it in a narrow terminal. */
  void (*write_panel) (RubixGame *game, RubixScreenPicture *picture, RubixPanel *panel);

  /* Optional with a panel. Adds the hints that are never left out, the most important first. */
  void (*add_keys) (RubixGame *game, GString *keys);

  gboolean keeps_puzzle_whole; /* see rubix_screen_picture_keep_whole() */

  /* In place of all the above, for a card that lays out the whole page and takes its input. */
  const RubixPageFuncs *page;

  /* Optional. Adds the keys that are not in the mode's key map to the help's RubixReferenceRows. */
  void (*add_help) (GArray *rows);
} RubixCard;

extern const RubixCard rubix_play_card, rubix_entry_card, rubix_guide_card, rubix_learn_card,
    rubix_timer_card;
