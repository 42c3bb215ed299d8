#include "app/picture/back-view-button.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "app/follow.h"
#include "scene/back-view.h"

static void
update (GtkToggleButton *button, const char *name, RubixPreferences *preferences)
{
  gtk_toggle_button_set_active (button,
                                rubix_preferences_is_on (preferences, RUBIX_OPTION_BACK_VIEW));
}

static void
scene_changed_cb (GtkWidget *button, RubixViewport *viewport)
{
  const RubixScene scene = rubix_viewport_get_final_scene (viewport);

  gtk_widget_set_visible (button, rubix_back_view_suits (&scene));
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

  gtk_widget_add_css_class (button, "on-picture");
  rubix_follow (rubix_game_get_viewport (game), "scene-changed", scene_changed_cb, button);
  rubix_follow (preferences, "changed", update, button);
  update (GTK_TOGGLE_BUTTON (button), NULL, preferences);
  return button;
}
