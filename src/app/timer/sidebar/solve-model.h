#pragma once

/* The open session's solves as a list, newest first, with the times' own selection. Its items are
 * blank and are not kept: a row reads the solve at its position. So a change of a solve leaves the
 * list as it is, and a long session costs no more than a short one. */

#include <gtk/gtk.h>

#include "game/timing/times.h"

/* The user's choices go to the action "select-solves" of the window that @widget is in. */
GtkSelectionModel *rubix_solve_model_new (RubixTimes *times, GtkWidget *widget);
