#include "app/widgets/text-scroller.h"

#include <adwaita.h>

#include "app/widget.h"

#define MIN_HEIGHT 64

static GtkSizeRequestMode
get_request_mode (GtkWidget *self)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure (GtkWidget *self, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  GtkWidget *scroller = gtk_widget_get_first_child (self);

  gtk_widget_measure (scroller, orientation, -1, minimum, natural, NULL, NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    return;
  gtk_widget_measure (g_object_get_data (G_OBJECT (self), "text"), orientation, for_size, NULL,
                      natural, NULL, NULL);
  *minimum = MAX (*minimum, MIN_HEIGHT);
  *natural = MAX (*natural, *minimum);
}

static void
allocate (GtkWidget *self, int width, int height, int baseline)
{
  rubix_widget_place (gtk_widget_get_first_child (self), (GtkAllocation){ 0, 0, width, height });
}

GtkWidget *
rubix_text_scroller_new (GtkWidget *child)
{
  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", child, "hscrollbar-policy",
                                      GTK_POLICY_NEVER, "overlay-scrolling", FALSE, NULL);
  GtkWidget *self = g_object_new (ADW_TYPE_BIN, "child", scroller, NULL);

  g_object_set_data (G_OBJECT (self), "text", child);
  gtk_widget_set_layout_manager (self, gtk_custom_layout_new (get_request_mode, measure, allocate));
  return self;
}

void
rubix_text_scroller_go_to_top (GtkWidget *self)
{
  GtkScrolledWindow *scroller = GTK_SCROLLED_WINDOW (gtk_widget_get_first_child (self));

  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (scroller), 0);
}
