#pragma once

/* A card is what the play page shows for one mode: the puzzle, and that mode's words around it. */

#include "term/screen/picture.h"

typedef struct {
  /* Draws all but the bottom line. */
  void (*draw) (RubixGame *game, RubixPicture *picture, RubixCanvas *canvas);

  /* For the bottom line: returns its title, and adds @hints, the least important first. */
  char *(*describe) (RubixGame *game, int width, GString *hints);

  /* Optional. Takes every click, and every drag onto a cell, in place of the picture. */
  void (*click) (RubixGame *game, int x, int y, gboolean dragged);
} RubixCard;

extern const RubixCard rubix_play_card, rubix_entry_card, rubix_guide_card;
