#pragma once

/* Dialogs that list sessions or events, and run a command of the timer with the one that is chosen.
 * There must be an open session. */

#include <gtk/gtk.h>

#include "game/game.h"

/* The session to open, and the one to move the selected solves to. */
void rubix_choose_session (GtkWindow *parent, RubixGame *game);
void rubix_choose_destination (GtkWindow *parent, RubixGame *game);

/* The event to time, and the one to give the open session. */
void rubix_choose_event (GtkWindow *parent, RubixGame *game);
void rubix_choose_session_event (GtkWindow *parent, RubixGame *game);
