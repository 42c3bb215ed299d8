#pragma once

#include <gtk/gtk.h>

#include "play/game.h"

void rubix_preferences_dialog_present (GtkWindow *parent, RubixGame *game);
