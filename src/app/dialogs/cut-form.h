#pragma once

/* A row that unfolds into a choice of solid and sliders for its cuts. */

#include <gtk/gtk.h>

/* Writes the description into @field whenever a control changes. */
GtkWidget *rubix_cut_form_new (GtkEditable *field);
