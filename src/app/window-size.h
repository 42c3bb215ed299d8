#pragma once

#include <gtk/gtk.h>

/* Gives @window the size that it last had, and keeps that in GSettings. */
void rubix_window_size_remember (GtkWindow *window);
