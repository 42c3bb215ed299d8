#pragma once

#include <adwaita.h>

#include "game/game.h"

/* A dialog with a picture of each puzzle in the catalog, and a form for making another. */
void rubix_chooser_present (GtkWindow *parent, RubixGame *game);
