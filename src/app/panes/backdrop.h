#pragma once

/* The space around the puzzle's picture. It acts like the background within that: a drag orbits,
 * and scrolling zooms. */

#include <gtk/gtk.h>

#include "game/viewport.h"

GtkWidget *rubix_backdrop_new (RubixViewport *viewport);
