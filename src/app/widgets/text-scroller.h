#pragma once

/* Asks for the height that wrapped text needs at its width, and scrolls if it is given less. A
 * GtkScrolledWindow alone would ask for the height of text that does not wrap. */

#include <gtk/gtk.h>

GtkWidget *rubix_text_scroller_new (GtkWidget *child);
void rubix_text_scroller_go_to_top (GtkWidget *self);
