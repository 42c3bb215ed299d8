#pragma once

/* For the widgets that lay out their children themselves. */

#include <gtk/gtk.h>

/* Gives @child this box, or its minimum size if that is more, which the parent then clips. */
static inline void
rubix_place (GtkWidget *child, GtkAllocation box)
{
  int least;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  box.width = MAX (box.width, least);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, box.width, &least, NULL, NULL, NULL);
  box.height = MAX (box.height, least);
  gtk_widget_size_allocate (child, &box, -1);
}
