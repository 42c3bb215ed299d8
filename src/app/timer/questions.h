#pragma once

/* Dialogs that ask for one line of text, and run a command of the timer with it. */

#include <gtk/gtk.h>

#include "game/game.h"

/* About the selected solve. */
void rubix_ask_time (GtkWindow *parent, RubixGame *game);
void rubix_ask_comment (GtkWindow *parent, RubixGame *game);

/* There must be an open session. */
void rubix_ask_new_session (GtkWindow *parent, RubixGame *game);
void rubix_ask_session_name (GtkWindow *parent, RubixGame *game);
