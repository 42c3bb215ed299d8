#pragma once

/* Remembers the window's size from one run to the next, in GSettings. */

#include <gtk/gtk.h>

void rubix_window_size_remember (GtkWindow *window);
