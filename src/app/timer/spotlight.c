#include "app/timer/spotlight.h"

/* Dialogs and their shades fade by their own opacity, so only what was dimmed here is restored. */
static void
set_dimmed (GtkWidget *widget, gboolean is_dimmed)
{
  const gboolean was_dimmed = g_object_get_data (G_OBJECT (widget), "dimmed") != NULL;

  if (is_dimmed == was_dimmed || (is_dimmed && gtk_widget_get_opacity (widget) < 1))
    return;
  g_object_set_data (G_OBJECT (widget), "dimmed", is_dimmed ? widget : NULL);
  gtk_widget_set_opacity (widget, is_dimmed ? 0 : 1);
}

void
rubix_spotlight_set (GtkWidget *widget, gboolean is_on)
{
  for (GtkWidget *parent; (parent = gtk_widget_get_parent (widget)) != NULL; widget = parent)
    for (GtkWidget *other = gtk_widget_get_first_child (parent); other != NULL;
         other = gtk_widget_get_next_sibling (other))
      if (other != widget)
        set_dimmed (other, is_on);
}
