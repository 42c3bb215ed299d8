#pragma once

/* A page for a newcomer: how to turn a puzzle, how moves are written, and what each view is for. */

#include <gtk/gtk.h>

void rubix_help_present (GtkWindow *parent);
