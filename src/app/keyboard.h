#pragma once

/* Sends a window's keys to the game, except those that the focused control needs. The mode sees
 * each press and release first; the key map then turns a press into one of the window's actions. */

#include <adwaita.h>

#include "app/panes/card-slot.h"
#include "app/panes/split.h"
#include "game/game.h"

typedef struct RubixKeyboard RubixKeyboard;

/* The window owns the result. */
RubixKeyboard *rubix_keyboard_attach (AdwApplicationWindow *window, RubixGame *game,
                                      RubixSplit *split, RubixCardSlot *card_slot,
                                      GtkWidget *puzzle_area);

/* The focus goes home when the user is done with a control. That is the puzzle area, unless another
 * @widget is set; NULL sets it back. */
void rubix_keyboard_set_home (RubixKeyboard *self, GtkWidget *widget);
void rubix_keyboard_go_home (RubixKeyboard *self);

typedef enum {
  RUBIX_KEYS_USUAL,
  RUBIX_KEYS_TIMER,  /* only the timer's keys work, and it also sees those that have no name */
  RUBIX_KEYS_TIMING, /* the same, and no control or shortcut gets any */
} RubixKeyScope;

void rubix_keyboard_set_scope (RubixKeyboard *self, RubixKeyScope scope);
