#pragma once

/* The Timer view keeps the timer on for as long as its page is chosen, and has its own pane take
 * the puzzle's place meanwhile. It makes its widgets when they are first needed. */

#include <adwaita.h>

#include "app/keyboard.h"
#include "app/panes/split.h"
#include "game/game.h"

#define RUBIX_PAGE_TIMER "timer"

#define RUBIX_TYPE_TIMER_VIEW (rubix_timer_view_get_type ())
G_DECLARE_FINAL_TYPE (RubixTimerView, rubix_timer_view, RUBIX, TIMER_VIEW, AdwBin)

/* The parts of the window that the view works with. */
typedef struct {
  GtkWindow *window;
  RubixKeyboard *keyboard;
  RubixSplit *split;
  AdwViewStack *views; /* which is to have the view as its page RUBIX_PAGE_TIMER */
  GtkStack *content;   /* whose first page has the puzzle */
} RubixTimerHost;

/* The widget itself is the sidebar. It adds its actions to the window. */
RubixTimerView *rubix_timer_view_new (RubixGame *game, const RubixTimerHost *host);

/* Where toasts go while the view's pane is shown; otherwise NULL. */
AdwToastOverlay *rubix_timer_view_get_toasts (RubixTimerView *self);
