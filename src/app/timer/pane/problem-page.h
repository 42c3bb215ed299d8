#pragma once

/* Says why the times cannot be used, and offers what can be done about it. */

#include <gtk/gtk.h>

#include "game/game.h"

GtkWidget *rubix_problem_page_new (RubixGame *game);
