/* Gestures would hold back or drop a press that moves or lasts, so this takes the bare events. */

#include "app/timer/presses.h"

#include "app/compat.h"

typedef struct {
  GtkWindow *window;
  GtkWidget *pad;
  RubixTimer *timer;
  guint n_held; /* buttons and fingers that the timer was given */
} Presses;

static gboolean
is_press (GdkEvent *event)
{
  return gdk_event_get_event_type (event) == GDK_BUTTON_PRESS ||
         gdk_event_get_event_type (event) == GDK_TOUCH_BEGIN;
}

static gboolean
is_release (GdkEvent *event)
{
  return gdk_event_get_event_type (event) == GDK_BUTTON_RELEASE ||
         gdk_event_get_event_type (event) == GDK_TOUCH_END;
}

static void
forget (Presses *self)
{
  self->n_held = 0;
  rubix_timer_forget_held (self->timer);
}

static gboolean
press (Presses *self, GdkEvent *event)
{
  self->n_held++;
  rubix_timer_press (self->timer, gdk_event_get_time (event));
  return GDK_EVENT_STOP;
}

static gboolean
pad_event_cb (Presses *self, GdkEvent *event)
{
  return is_press (event) && rubix_mode_is_active (RUBIX_MODE (self->timer)) && press (self, event);
}

static gboolean
is_over_pad (const Presses *self, GdkEvent *event)
{
  double x = 0, y = 0, left, top;
  GtkWidget *target;

  gdk_event_get_position (event, &x, &y);
  gtk_native_get_surface_transform (GTK_NATIVE (self->window), &left, &top);
  target = gtk_widget_pick (GTK_WIDGET (self->window), x - left, y - top, GTK_PICK_DEFAULT);
  return target != NULL && gtk_widget_is_ancestor (target, self->pad);
}

/* What cannot be seen must not be clicked. */
static gboolean
takes_press (const Presses *self, GdkEvent *event)
{
  g_autoptr (RubixTimerDisplay) display = rubix_timer_dup_display (self->timer);

  return display->is_focused && !is_over_pad (self, event) &&
         !rubix_compat_has_dialog (ADW_APPLICATION_WINDOW (self->window));
}

static gboolean
window_event_cb (Presses *self, GdkEvent *event)
{
  if (!rubix_mode_is_active (RUBIX_MODE (self->timer))) {
    self->n_held = 0;
    return GDK_EVENT_PROPAGATE;
  }
  if (gdk_event_get_event_type (event) == GDK_TOUCH_CANCEL)
    forget (self);
  if (!is_press (event) && !is_release (event))
    return GDK_EVENT_PROPAGATE;
  rubix_timer_note_event (self->timer, gdk_event_get_time (event));
  if (is_press (event))
    return takes_press (self, event) && press (self, event);
  /* As on a competition's timer, the first hand to leave starts the clock. */
  if (self->n_held > 0) {
    self->n_held--;
    rubix_timer_release (self->timer, gdk_event_get_time (event));
  }
  /* Gestures that saw the press must see its end. */
  return GDK_EVENT_PROPAGATE;
}

static void
active_changed_cb (GtkWidget *pad)
{
  Presses *self = g_object_get_data (G_OBJECT (pad), "presses");

  if (!gtk_window_is_active (self->window))
    forget (self);
}

static void
watch (Presses *self, GtkWidget *widget, GtkPropagationPhase phase, GCallback callback)
{
  GtkEventController *controller = gtk_event_controller_legacy_new ();

  gtk_event_controller_set_propagation_phase (controller, phase);
  g_signal_connect_swapped (controller, "event", callback, self);
  gtk_widget_add_controller (widget, controller);
}

void
rubix_presses_attach (GtkWindow *window, GtkWidget *pad, RubixTimer *timer)
{
  Presses *self = g_memdup2 (&(Presses){ window, pad, timer }, sizeof (Presses));

  g_object_set_data_full (G_OBJECT (pad), "presses", self, g_free);
  watch (self, pad, GTK_PHASE_TARGET, G_CALLBACK (pad_event_cb));
  watch (self, GTK_WIDGET (window), GTK_PHASE_CAPTURE, G_CALLBACK (window_event_cb));
  g_signal_connect_object (window, "notify::is-active", G_CALLBACK (active_changed_cb), pad,
                           G_CONNECT_SWAPPED);
}
