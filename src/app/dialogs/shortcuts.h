#pragma once

#include <gtk/gtk.h>

#include "game/game.h"

/* Lists the keys as they are bound now, in the game's present mode. */
void rubix_shortcuts_present (GtkWindow *parent, RubixGame *game);
