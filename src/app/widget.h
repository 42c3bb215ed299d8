#pragma once

/* Small things that many widgets do. */

#include <gtk/gtk.h>

static inline void
rubix_widget_set_class (GtkWidget *widget, const char *css_class, gboolean has_it)
{
  (has_it ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (widget, css_class);
}

/* Hides @label while @text is NULL or empty. */
static inline void
rubix_label_show_text (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && *text != '\0');
}

/* For a parent that lays out its children itself. Gives @child this box, or its minimum size if
 * that is more, which the parent then clips. */
static inline void
rubix_widget_place (GtkWidget *child, GtkAllocation box)
{
  int least;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  box.width = MAX (box.width, least);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, box.width, &least, NULL, NULL, NULL);
  box.height = MAX (box.height, least);
  gtk_widget_size_allocate (child, &box, -1);
}
