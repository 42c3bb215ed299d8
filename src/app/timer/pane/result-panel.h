#pragma once

/* What is under the clock: the current ao5 and ao12, what the next ao5 may be, and the buttons for
 * the selected solve. Its height does not depend on what it says. */

#include <gtk/gtk.h>

#include "game/game.h"

GtkWidget *rubix_result_panel_new (RubixGame *game);
