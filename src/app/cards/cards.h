#pragma once

/* The table that says what the window does for each mode, such as which card it shows. */

#include <gtk/gtk.h>

#include "game/game.h"

/* Every member but the first is optional. The texts are to be translated. */
typedef struct {
  const char *mode_id;
  GtkWidget *(*create_card) (RubixGame *game); /* called when the mode is first on */
  const char *page;                            /* of the sidebar, to turn to when the mode begins */
  const char *title;                           /* follows the puzzle's name in the window's title */
  const char *badge;  /* floats over the puzzle, unless the game has an activity to report */
  gboolean shows_tip; /* on how to turn the puzzle, until there is a history */
  gboolean is_scan;   /* the scan's pane takes the place of the puzzle and the card */
  gboolean (*back_out) (GtkWidget *card); /* closes what is open on the card, if anything is */
} RubixModeView;

/* A mode that is not in the table has none of these. */
const RubixModeView *rubix_cards_look_up (RubixMode *mode);
