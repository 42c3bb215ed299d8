#include "app/dialogs/key-list.h"

#include <glib/gi18n.h>

#include "app/follow.h"
#include "app/key-names.h"
#include "game/commands/commands.h"

struct _RubixKeyList {
  AdwPreferencesGroup parent_instance;

  RubixGame *game;
  const char *preset; /* that the rows were made for */
  GPtrArray *buttons;
};

G_DEFINE_FINAL_TYPE (RubixKeyList, rubix_key_list, ADW_TYPE_PREFERENCES_GROUP)

static const char *
get_line (GtkWidget *button)
{
  return g_object_get_data (G_OBJECT (button), "line");
}

static void
update_button (RubixKeyList *self, GtkWidget *button)
{
  g_auto (GStrv) keys =
      rubix_key_map_list_keys (rubix_game_get_key_map (self->game), get_line (button));
  g_autoptr (GString) text = g_string_new (NULL);

  for (char **key = keys; *key != NULL; key++) {
    g_autofree char *label = rubix_key_get_label (*key);

    g_string_append_printf (text, "%s%s", key > keys ? ", " : "", label);
  }
  if (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button)))
    g_string_assign (text, _ ("Press a key…"));
  gtk_button_set_label (GTK_BUTTON (button), text->len > 0 ? text->str : _ ("No key"));
}

static void
bind (RubixKeyList *self, const char *key, const char *line)
{
  g_autofree char *argument = g_strjoin (" ", key, line, NULL);

  gtk_widget_activate_action (GTK_WIDGET (self), "app.bind", "s", argument);
}

/* The new key takes the place of the command's old ones. Ctrl+Q is not for rebinding. */
static void
rebind (RubixKeyList *self, const char *line, const char *key)
{
  g_auto (GStrv) old_keys = rubix_key_map_list_keys (rubix_game_get_key_map (self->game), line);

  for (char **old = old_keys; *old != NULL; old++)
    if (!g_str_equal (*old, "ctrl+q"))
      bind (self, *old, NULL);
  if (key != NULL)
    bind (self, key, line);
}

static gboolean
key_pressed_cb (GtkEventController *controller, guint keyval, guint keycode,
                GdkModifierType modifiers, RubixKeyList *self)
{
  GtkWidget *button = gtk_event_controller_get_widget (controller);
  g_autofree char *key = rubix_key_name_from_event (controller);

  if (key == NULL || !gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button)))
    return GDK_EVENT_PROPAGATE;
  if (!g_str_equal (key, "escape"))
    rebind (self, get_line (button), g_str_equal (key, "delete") ? NULL : key);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), FALSE);
  return GDK_EVENT_STOP;
}

static void
toggled_cb (RubixKeyList *self, GtkWidget *button)
{
  gtk_widget_grab_focus (button);
  update_button (self, button);
}

static void
focus_changed_cb (GtkWidget *button)
{
  if (!gtk_widget_is_focus (button))
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), FALSE);
}

static void
add_row (RubixKeyList *self, const char *line)
{
  g_autofree char *title = rubix_command_describe_line (rubix_command_list (), line);
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "valign", GTK_ALIGN_CENTER, "has-frame", FALSE, NULL);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title, NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_object_set_data_full (G_OBJECT (button), "line", g_strdup (line), g_free);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  gtk_widget_add_controller (button, keys);
  g_signal_connect_swapped (button, "toggled", G_CALLBACK (toggled_cb), self);
  g_signal_connect (button, "notify::has-focus", G_CALLBACK (focus_changed_cb), NULL);
  adw_action_row_add_suffix (row, button);
  adw_action_row_set_activatable_widget (row, button);
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), GTK_WIDGET (row));
  g_ptr_array_add (self->buttons, button);
}

static void
make_rows (RubixKeyList *self)
{
  g_auto (GStrv) lines = rubix_key_map_list_commands (rubix_game_get_key_map (self->game));

  for (guint i = 0; i < self->buttons->len; i++)
    adw_preferences_group_remove (
        ADW_PREFERENCES_GROUP (self),
        gtk_widget_get_ancestor (g_ptr_array_index (self->buttons, i), ADW_TYPE_ACTION_ROW));
  g_ptr_array_set_size (self->buttons, 0);
  for (guint section = 0; section < RUBIX_N_SECTIONS; section++)
    for (char **line = lines; *line != NULL; line++)
      if (rubix_command_find_section (rubix_command_list (), *line) == section)
        add_row (self, *line);
}

static void
keys_changed_cb (RubixKeyList *self)
{
  const char *preset =
      rubix_preferences_get (rubix_game_get_preferences (self->game), RUBIX_OPTION_KEYS);

  if (g_strcmp0 (preset, self->preset) != 0)
    make_rows (self);
  self->preset = preset;
  for (guint i = 0; i < self->buttons->len; i++)
    update_button (self, g_ptr_array_index (self->buttons, i));
}

static void
rubix_key_list_finalize (GObject *object)
{
  g_ptr_array_unref (RUBIX_KEY_LIST (object)->buttons);
  G_OBJECT_CLASS (rubix_key_list_parent_class)->finalize (object);
}

static void
rubix_key_list_class_init (RubixKeyListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rubix_key_list_finalize;
}

static void
rubix_key_list_init (RubixKeyList *self)
{
  GtkWidget *reset = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Restore"), "tooltip-text",
                                   _ ("Restore the usual keys"), "valign", GTK_ALIGN_CENTER,
                                   "action-name", "app.reset-keys", NULL);

  self->buttons = g_ptr_array_new ();
  g_object_set (self, "header-suffix", reset, "description",
                _ ("Choose a command and press its new key. Delete leaves it with none."), NULL);
}

AdwPreferencesGroup *
rubix_key_list_new (RubixGame *game)
{
  RubixKeyList *self = g_object_new (RUBIX_TYPE_KEY_LIST, NULL);

  self->game = game;
  keys_changed_cb (self);
  rubix_follow (game, "notify::keys", keys_changed_cb, self);
  return ADW_PREFERENCES_GROUP (self);
}
