#pragma once

/* Lays out the scramble, the clock with its words and buttons, and the scramble's net or the puzzle
 * to solve. The clock has the same place in every phase of a solve. Only the controls and the
 * puzzle take the pointer, so that a press anywhere else is on the pane itself. */

#include <gtk/gtk.h>

#include "game/game.h"
#include "game/modes/timer/timer.h"

#define RUBIX_TYPE_TIMER_PANE (rubix_timer_pane_get_type ())
G_DECLARE_FINAL_TYPE (RubixTimerPane, rubix_timer_pane, RUBIX, TIMER_PANE, GtkWidget)

RubixTimerPane *rubix_timer_pane_new (RubixGame *game);
void rubix_timer_pane_show (RubixTimerPane *self, const RubixTimerDisplay *display);
GtkWidget *rubix_timer_pane_get_clock (RubixTimerPane *self);
