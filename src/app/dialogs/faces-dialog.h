#pragma once

#include <gtk/gtk.h>

#include "game/game.h"

/* Every face's colors in words, for a screen reader or for anyone unsure of a color. */
void rubix_faces_dialog_present (GtkWindow *parent, RubixGame *game);
