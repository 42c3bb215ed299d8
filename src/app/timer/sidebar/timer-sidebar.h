#pragma once

/* The event and the session, over the tabs Solves, Stats, Train and Options. */

#include <adwaita.h>

#include "game/game.h"

#define RUBIX_TYPE_TIMER_SIDEBAR (rubix_timer_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (RubixTimerSidebar, rubix_timer_sidebar, RUBIX, TIMER_SIDEBAR, GtkBox)

RubixTimerSidebar *rubix_timer_sidebar_new (RubixGame *game);

void rubix_timer_sidebar_show_tab (RubixTimerSidebar *self, const char *name);

/* Each turns to its tab. */
void rubix_timer_sidebar_choose_cases (RubixTimerSidebar *self);
void rubix_timer_sidebar_start_typing (RubixTimerSidebar *self);
