#include "app/picture/scroll-zoom.h"

#include "app/follow.h"

#define ZOOM_PER_CLICK 1.12

/* A touchpad reports pixels, some tens of them for one click of a wheel. */
#define PIXELS_PER_CLICK 20

static gboolean
scroll_cb (RubixViewport *viewport, double dx, double dy, GtkEventControllerScroll *scroll)
{
  const gboolean is_wheel = gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL;

  rubix_viewport_zoom (viewport, pow (ZOOM_PER_CLICK, is_wheel ? -dy : -dy / PIXELS_PER_CLICK));
  return GDK_EVENT_STOP;
}

void
rubix_scroll_zoom_attach (GtkWidget *widget, RubixViewport *viewport)
{
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);

  rubix_follow (scroll, "scroll", scroll_cb, viewport);
  gtk_widget_add_controller (widget, scroll);
}
