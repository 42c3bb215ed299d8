#include "app/dialogs/puzzle-dialog.h"

#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/dialogs/cut-form.h"
#include "app/widgets/thumbnail.h"
#include "engine/shapes/catalog.h"

static void
chosen_cb (GtkWidget *widget, const char *name, GtkWidget *window)
{
  gtk_widget_activate_action (window, "win.puzzle", "s", name);
  rubix_compat_close_page (widget);
}

static void
clicked_cb (GtkWidget *button, GtkWidget *window)
{
  chosen_cb (button, g_object_get_data (G_OBJECT (button), "name"), window);
}

static GtkWidget *
make_catalog (GtkWindow *window, RubixPreferences *preferences)
{
  GtkWidget *box = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                 "homogeneous", TRUE, "min-children-per-line", 3, NULL);

  gtk_widget_add_css_class (box, "gallery");
  for (const char *const *name = rubix_catalog_list (); *name != NULL; name++) {
    g_autoptr (RubixPuzzle) puzzle = rubix_catalog_open (*name, NULL);
    GtkWidget *button = rubix_thumbnail_add_button (GTK_FLOW_BOX (box), preferences,
                                                    rubix_state_new_solved (puzzle),
                                                    rubix_puzzle_get_title (puzzle));

    g_object_set_data (G_OBJECT (button), "name", (gpointer) *name);
    g_signal_connect (button, "clicked", G_CALLBACK (clicked_cb), window);
  }
  return box;
}

static void
add_group (AdwPreferencesPage *page, const char *title, GtkWidget *content)
{
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);

  adw_preferences_group_add (group, content);
  adw_preferences_page_add (page, group);
}

void
rubix_puzzle_dialog_present (GtkWindow *parent, RubixPreferences *preferences)
{
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  GtkWidget *form = rubix_cut_form_new (preferences);

  g_signal_connect (form, "chosen", G_CALLBACK (chosen_cb), parent);
  add_group (page, "", make_catalog (parent, preferences));
  add_group (page, _ ("Make Your Own"), form);
  rubix_compat_present_page (parent, _ ("Puzzles"), page);
}
