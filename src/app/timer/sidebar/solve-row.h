#pragma once

/* A line of the list of solves: number, time, ao5 and ao12, with the session's bests in bold. A
 * list view keeps 200 rows ready, so each is one widget, which sets its text only when it is seen.
 */

#include <gtk/gtk.h>

#include "game/timing/times.h"

/* It shows the solve at the position of @item. With NULL, it has the columns' headings. */
GtkWidget *rubix_solve_row_new (RubixTimes *times, GtkListItem *item);
