#pragma once

/* The Preferences dialog. */

#include <gtk/gtk.h>

#include "game/game.h"

void rubix_preferences_dialog_present (GtkWindow *parent, RubixGame *game);
