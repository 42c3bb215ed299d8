#include "app/picture/touch-area.h"

#include "app/follow.h"

typedef struct {
  RubixGame *game;
  RubixTouchFunc *func;
} Target;

static void
touch (GtkGesture *drag, const Target *target, gboolean dragged)
{
  RubixNetPoint point;

  if (gtk_gesture_get_bounding_box_center (drag, &point.x, &point.y))
    target->func (gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (drag)), target->game,
                  point, dragged);
}

static void
drag_begin_cb (GtkGesture *drag, double x, double y, const Target *target)
{
  touch (drag, target, FALSE);
}

static void
drag_update_cb (GtkGesture *drag, double dx, double dy, const Target *target)
{
  touch (drag, target, TRUE);
}

GtkWidget *
rubix_touch_area_new (RubixGame *game, RubixTouchFunc *func)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkGesture *drag = gtk_gesture_drag_new ();
  Target *target = g_memdup2 (&(Target){ game, func }, sizeof (Target));

  g_object_set_data_full (G_OBJECT (drag), "target", target, g_free);
  g_signal_connect (drag, "drag-begin", G_CALLBACK (drag_begin_cb), target);
  g_signal_connect (drag, "drag-update", G_CALLBACK (drag_update_cb), target);
  gtk_widget_add_controller (area, GTK_EVENT_CONTROLLER (drag));
  rubix_follow (rubix_game_get_viewport (game), "scene-changed", gtk_widget_queue_draw, area);
  return area;
}
