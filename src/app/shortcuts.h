#pragma once

#include <gtk/gtk.h>

#include "play/game.h"

/* Lists the keys as they are bound now. */
void rubix_shortcuts_present (GtkWindow *parent, RubixGame *game);
