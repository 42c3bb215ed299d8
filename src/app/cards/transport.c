#include "app/cards/transport.h"

#include <glib/gi18n.h>

#include "app/follow.h"
#include "app/widget.h"

static const char *const speeds[] = { "0.5", "1", "2", "4", "10", "50" };

struct _RubixTransport {
  GtkBox parent_instance;

  RubixPlayer *player;
  GtkWidget *play, *scrubber;
};

G_DEFINE_FINAL_TYPE (RubixTransport, rubix_transport, GTK_TYPE_BOX)

/* The scrubber's range and value are set together, or else it would seek to a value in between. */
static void
show_position (RubixTransport *self)
{
  const RubixPlayback playback = rubix_player_get_playback (self->player);

  if (playback.edit != NULL)
    gtk_adjustment_configure (gtk_range_get_adjustment (GTK_RANGE (self->scrubber)),
                              playback.played, 0, playback.length, 1, MAX (1, playback.length / 10),
                              0);
}

static void
set_icon (GtkWidget *button, const char *icon, const char *label)
{
  gtk_button_set_icon_name (GTK_BUTTON (button), icon);
  rubix_widget_set_label (button, label);
}

static void
show_playing (RubixTransport *self)
{
  if (rubix_player_get_playback (self->player).playing)
    set_icon (self->play, "media-playback-pause-symbolic", _ ("Pause"));
  else
    set_icon (self->play, "media-playback-start-symbolic", _ ("Play"));
}

static gboolean
format_speed (GBinding *binding, const GValue *speed, GValue *label, gpointer user_data)
{
  g_value_take_string (label, g_strdup_printf ("%g×", g_value_get_double (speed)));
  return TRUE;
}

static void
scrubbed_cb (RubixTransport *self)
{
  const guint played = (guint) lround (gtk_range_get_value (GTK_RANGE (self->scrubber)));
  g_autofree char *argument = g_strdup_printf ("%u", played);

  if (played != rubix_player_get_playback (self->player).played)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.seek", "s", argument);
}

static void
speed_cb (RubixTransport *self)
{
  guint next = 0;

  while (next < G_N_ELEMENTS (speeds) &&
         g_ascii_strtod (speeds[next], NULL) <= rubix_player_get_speed (self->player))
    next++;
  gtk_widget_activate_action (GTK_WIDGET (self), "win.speed", "s",
                              speeds[next % G_N_ELEMENTS (speeds)]);
}

static GtkWidget *
add_button (RubixTransport *self, const char *action, const char *icon, const char *label)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "action-name", action, "has-frame", FALSE, NULL);

  set_icon (button, icon, label);
  gtk_box_append (GTK_BOX (self), button);
  return button;
}

static void
add_scrubber (RubixTransport *self)
{
  self->scrubber = g_object_new (GTK_TYPE_SCALE, "hexpand", TRUE, "round-digits", 0, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->scrubber), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Go to a move"), -1);
  gtk_box_append (GTK_BOX (self), self->scrubber);
  show_position (self);
  rubix_follow (self->scrubber, "value-changed", scrubbed_cb, self);
  rubix_follow (self->player, "notify::played", show_position, self);
}

static void
add_speed (RubixTransport *self)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "has-frame", FALSE, "tooltip-text",
                                    _ ("Set the playback speed"), NULL);

  gtk_widget_add_css_class (button, "numeric");
  gtk_widget_add_css_class (button, "speed");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  _ ("Set the playback speed"), -1);
  g_object_bind_property_full (self->player, "speed", button, "label", G_BINDING_SYNC_CREATE,
                               format_speed, NULL, NULL, NULL);
  rubix_follow (button, "clicked", speed_cb, self);
  gtk_box_append (GTK_BOX (self), button);
}

/* Moves run from left to right in every language, and the controls run along with them. */
static void
keep_left_to_right (GtkWidget *widget)
{
  gtk_widget_set_direction (widget, GTK_TEXT_DIR_LTR);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    keep_left_to_right (child);
}

static void
rubix_transport_class_init (RubixTransportClass *klass)
{
}

static void
rubix_transport_init (RubixTransport *self)
{
}

GtkWidget *
rubix_transport_new (RubixPlayer *player, RubixTransportKind kind)
{
  RubixTransport *self = g_object_new (RUBIX_TYPE_TRANSPORT, NULL);

  self->player = player;
  if (kind == RUBIX_TRANSPORT_FULL) {
    add_button (self, "win.to-start", "media-skip-backward-symbolic", _ ("Go to the start"));
    add_button (self, "win.step-back", "go-previous-symbolic", _ ("Previous move"));
  }
  self->play = add_button (self, "win.play", "media-playback-start-symbolic", _ ("Play"));
  if (kind == RUBIX_TRANSPORT_FULL) {
    add_button (self, "win.step-forward", "go-next-symbolic", _ ("Next move"));
    add_button (self, "win.to-end", "media-skip-forward-symbolic", _ ("Go to the end"));
  }
  add_scrubber (self);
  add_speed (self);
  keep_left_to_right (GTK_WIDGET (self));
  rubix_follow (player, "notify::playing", show_playing, self);
  return GTK_WIDGET (self);
}
