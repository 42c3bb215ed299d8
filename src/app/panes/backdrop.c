#include "app/panes/backdrop.h"

#include "app/follow.h"
#include "app/picture/scroll-zoom.h"

/* A place where no zoom puts a sticker. */
#define FAR_OFF 1e6

static void
drag_begin_cb (RubixViewport *viewport, double x, double y, GtkEventController *drag)
{
  GtkWidget *self = gtk_event_controller_get_widget (drag);
  const RubixView view =
      rubix_viewport_get_view (viewport, gtk_widget_get_width (self), gtk_widget_get_height (self));

  rubix_viewport_begin_drag (viewport, &view, FAR_OFF, FAR_OFF);
}

GtkWidget *
rubix_backdrop_new (RubixViewport *viewport)
{
  GtkWidget *self =
      g_object_new (GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkGesture *drag = gtk_gesture_drag_new ();

  rubix_follow (drag, "drag-begin", drag_begin_cb, viewport);
  rubix_follow (drag, "drag-update", rubix_viewport_update_drag, viewport);
  rubix_follow (drag, "drag-end", rubix_viewport_end_drag, viewport);
  rubix_follow (drag, "cancel", rubix_viewport_cancel_drag, viewport);
  gtk_widget_add_controller (self, GTK_EVENT_CONTROLLER (drag));
  rubix_scroll_zoom_attach (self, viewport);
  return self;
}
