#include "app/dialogs/puzzle-dialog.h"

#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/dialogs/cut-form.h"
#include "app/picture/thumbnail.h"
#include "engine/shapes/catalog.h"

static GtkWidget *
make_catalog (RubixPreferences *preferences)
{
  GtkWidget *box = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                 "homogeneous", TRUE, "min-children-per-line", 3, NULL);

  gtk_widget_add_css_class (box, "gallery");
  for (const char *const *name = rubix_catalog_list (); *name != NULL; name++) {
    g_autoptr (RubixPuzzle) puzzle = rubix_catalog_open (*name, NULL);
    GtkWidget *button = rubix_thumbnail_add_button (
        GTK_FLOW_BOX (box), preferences, rubix_state_new_solved (puzzle),
        rubix_puzzle_get_title (puzzle), "app.puzzle", *name);

    g_signal_connect_after (button, "clicked", G_CALLBACK (rubix_compat_close_page), NULL);
  }
  return box;
}

void
rubix_puzzle_dialog_present (GtkWindow *parent, RubixPreferences *preferences)
{
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());

  adw_preferences_group_add (rubix_compat_add_group (page, ""), make_catalog (preferences));
  adw_preferences_group_add (rubix_compat_add_group (page, _ ("Make Your Own")),
                             rubix_cut_form_new (preferences));
  rubix_compat_present_page (parent, _ ("Puzzles"), page);
}
