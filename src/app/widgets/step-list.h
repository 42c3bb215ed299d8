#pragma once

/* The steps of the guide's solution, with the present one selected. Selecting another goes there.
 */

#include <gtk/gtk.h>

#include "game/game.h"

GtkWidget *rubix_step_list_new (RubixGame *game);
