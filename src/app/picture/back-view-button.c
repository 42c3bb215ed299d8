#include "app/picture/back-view-button.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "app/follow.h"
#include "scene/back-view.h"

typedef struct {
  RubixGame *game;
  guint delay_source;
  gboolean gives_way; /* to the progress of a search */
} Presence;

static void
free_presence (gpointer data)
{
  Presence *presence = data;

  g_clear_handle_id (&presence->delay_source, g_source_remove);
  g_free (presence);
}

static Presence *
get_presence (GtkWidget *button)
{
  return g_object_get_data (G_OBJECT (button), "presence");
}

static void
update (GtkToggleButton *button, const char *name, RubixPreferences *preferences)
{
  gtk_toggle_button_set_active (button,
                                rubix_preferences_is_on (preferences, RUBIX_OPTION_BACK_VIEW));
}

static void
show_or_hide (GtkWidget *button)
{
  const Presence *presence = get_presence (button);
  const RubixScene scene =
      rubix_viewport_get_final_scene (rubix_game_get_viewport (presence->game));

  gtk_widget_set_visible (button, rubix_back_view_suits (&scene) && !presence->gives_way);
}

static void
give_way_cb (gpointer button)
{
  Presence *presence = get_presence (button);

  presence->delay_source = 0;
  presence->gives_way = TRUE;
  show_or_hide (button);
}

static void
activity_changed_cb (GtkWidget *button)
{
  Presence *presence = get_presence (button);

  if (rubix_task_is_running (rubix_game_get_task (presence->game))) {
    if (presence->delay_source == 0 && !presence->gives_way)
      presence->delay_source = g_timeout_add_once (RUBIX_SEARCH_DELAY_MS, give_way_cb, button);
    return;
  }
  g_clear_handle_id (&presence->delay_source, g_source_remove);
  if (presence->gives_way) {
    presence->gives_way = FALSE;
    show_or_hide (button);
  }
}

GtkWidget *
rubix_back_view_button_new (RubixGame *game)
{
  RubixPreferences *preferences = rubix_game_get_preferences (game);
  GtkWidget *content = g_object_new (ADW_TYPE_BUTTON_CONTENT, "icon-name", "view-reveal-symbolic",
                                     "label", _ ("Back View"), NULL);
  GtkWidget *button = g_object_new (
      GTK_TYPE_TOGGLE_BUTTON, "child", content, "has-frame", FALSE, "halign", GTK_ALIGN_END,
      "valign", GTK_ALIGN_START, "focus-on-click", FALSE, "action-name", "win.toggle-back-view",
      "tooltip-text", _ ("Show the hidden faces in a second picture"), NULL);
  Presence *presence = g_new0 (Presence, 1);

  presence->game = game;
  g_object_set_data_full (G_OBJECT (button), "presence", presence, free_presence);
  gtk_widget_add_css_class (button, "on-picture");
  rubix_follow (rubix_game_get_viewport (game), "scene-changed", show_or_hide, button);
  rubix_follow (game, "notify::activity", activity_changed_cb, button);
  rubix_follow (preferences, "changed", update, button);
  update (GTK_TOGGLE_BUTTON (button), NULL, preferences);
  return button;
}
