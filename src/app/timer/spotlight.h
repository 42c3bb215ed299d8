#pragma once

/* Makes the rest of a window vanish without giving up its room, so that nothing moves. */

#include <gtk/gtk.h>

/* For all that is neither @widget, nor in it, nor around it. */
void rubix_spotlight_set (GtkWidget *widget, gboolean is_on);
