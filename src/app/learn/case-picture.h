#pragma once

/* The diagram of a case in the library. */

#include <gtk/gtk.h>

#include "game/game.h"

/* It is seen from the angle of the learner's algorithm, so redraw it when that changes. */
GtkWidget *rubix_case_picture_new (RubixGame *game, const RubixCaseSet *set, const RubixCase *row);
