#pragma once

/* A dialog with every face's colors in words, for a screen reader or anyone unsure of a color. */

#include <gtk/gtk.h>

#include "game/game.h"

void rubix_faces_dialog_present (GtkWindow *parent, RubixGame *game);
