#pragma once

#include <gtk/gtk.h>

#include "game/game.h"

/* Fills @box with a button for each pattern, which activates @action with its moves. */
void rubix_gallery_fill (GtkFlowBox *box, RubixGame *game, const char *action);
