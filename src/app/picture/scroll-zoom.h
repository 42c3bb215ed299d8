#pragma once

/* Zooming with a wheel or a touchpad. */

#include <gtk/gtk.h>

#include "game/viewport.h"

/* Has scrolling over @widget zoom @viewport. */
void rubix_scroll_zoom_attach (GtkWidget *widget, RubixViewport *viewport);
