#pragma once

/* Says where a move is seen from, if that is not the usual place. Without it, a turn at the back of
 * a symmetric puzzle would look just like one in front. It is for an overlay above the puzzle. */

#include <gtk/gtk.h>

#include "game/viewport.h"

GtkWidget *rubix_viewpoint_label_new (RubixViewport *viewport);
