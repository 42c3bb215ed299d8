#pragma once

/* The Preferences dialog, with a row for every option on one of its pages. */

#include <gtk/gtk.h>

#include "game/game.h"

void rubix_preferences_dialog_present (GtkWindow *parent, RubixGame *game);
