#include "app/dialogs/key-list.h"

#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/follow.h"
#include "app/key-names.h"
#include "game/commands/commands.h"
#include "game/commands/reference.h"

static const char *
get_line (GtkWidget *button)
{
  return g_object_get_data (G_OBJECT (button), "line");
}

static void
update_button (GtkWidget *button, GParamSpec *pspec, RubixGame *game)
{
  g_auto (GStrv) keys = rubix_key_map_list_keys (rubix_game_get_key_map (game), get_line (button));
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
bind (GtkWidget *button, const char *key, const char *line)
{
  g_autofree char *argument = g_strjoin (" ", key, line, NULL);

  gtk_widget_activate_action (button, "app.bind", "s", argument);
}

/* The new key takes the place of the command's old ones. Ctrl+Q is not for rebinding. */
static void
rebind (GtkWidget *button, RubixGame *game, const char *key)
{
  g_auto (GStrv) old_keys =
      rubix_key_map_list_keys (rubix_game_get_key_map (game), get_line (button));

  for (char **old = old_keys; *old != NULL; old++)
    if (!g_str_equal (*old, "ctrl+q"))
      bind (button, *old, NULL);
  if (key != NULL)
    bind (button, key, get_line (button));
}

static gboolean
key_pressed_cb (GtkEventController *controller, guint keyval, guint keycode,
                GdkModifierType modifiers, RubixGame *game)
{
  GtkWidget *button = gtk_event_controller_get_widget (controller);
  g_autofree char *key = rubix_key_name_from_event (controller);

  if (key == NULL || !gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button)))
    return GDK_EVENT_PROPAGATE;
  if (!g_str_equal (key, "escape"))
    rebind (button, game, g_str_equal (key, "delete") ? NULL : key);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), FALSE);
  return GDK_EVENT_STOP;
}

static void
toggled_cb (GtkWidget *button, RubixGame *game)
{
  gtk_widget_grab_focus (button);
  update_button (button, NULL, game);
}

static void
focus_changed_cb (GtkWidget *button)
{
  if (!gtk_widget_is_focus (button))
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), FALSE);
}

static void
add_row (AdwPreferencesGroup *group, RubixGame *game, const char *line)
{
  g_autofree char *title = rubix_reference_describe (rubix_game_get_puzzle (game), line);
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "valign", GTK_ALIGN_CENTER, "has-frame", FALSE, NULL);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title, NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_object_set_data_full (G_OBJECT (button), "line", g_strdup (line), g_free);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect (keys, "key-pressed", G_CALLBACK (key_pressed_cb), game);
  gtk_widget_add_controller (button, keys);
  g_signal_connect (button, "toggled", G_CALLBACK (toggled_cb), game);
  g_signal_connect (button, "notify::has-focus", G_CALLBACK (focus_changed_cb), NULL);
  adw_action_row_add_suffix (row, button);
  adw_action_row_set_activatable_widget (row, button);
  adw_preferences_group_add (group, GTK_WIDGET (row));
  rubix_follow (game, "notify::keys", update_button, button);
  update_button (button, NULL, game);
}

static const char *
get_preset (RubixGame *game)
{
  return g_intern_string (
      rubix_preferences_get (rubix_game_get_preferences (game), RUBIX_OPTION_KEYS));
}

static AdwPreferencesGroup *
add_section (AdwPreferencesPage *page, RubixGame *game, RubixSection section)
{
  AdwPreferencesGroup *group = rubix_compat_add_group (page, rubix_section_get_title (section));
  g_auto (GStrv) lines = rubix_key_map_list_commands (rubix_game_get_key_map (game));
  gboolean has_rows = FALSE;

  for (char **line = lines; *line != NULL; line++)
    if (rubix_command_find_section (rubix_command_list (), *line) == section) {
      add_row (group, game, *line);
      has_rows = TRUE;
    }
  gtk_widget_set_visible (GTK_WIDGET (group), has_rows);
  return group;
}

/* Another preset has other commands. */
static void
keys_changed_cb (AdwPreferencesPage *page, GParamSpec *pspec, RubixGame *game)
{
  AdwPreferencesGroup **groups = g_object_get_data (G_OBJECT (page), "sections");

  if (g_object_get_data (G_OBJECT (page), "preset") == get_preset (game))
    return;
  g_object_set_data (G_OBJECT (page), "preset", (gpointer) get_preset (game));
  for (guint i = 0; i < RUBIX_N_SECTIONS; i++) {
    if (groups[i] != NULL)
      adw_preferences_page_remove (page, groups[i]);
    groups[i] = add_section (page, game, rubix_reference_sections[i]);
  }
}

void
rubix_key_list_append (AdwPreferencesPage *page, RubixGame *game)
{
  g_object_set_data_full (G_OBJECT (page), "sections",
                          g_new0 (AdwPreferencesGroup *, RUBIX_N_SECTIONS), g_free);
  keys_changed_cb (page, NULL, game);
  rubix_follow (game, "notify::keys", keys_changed_cb, page);
}
