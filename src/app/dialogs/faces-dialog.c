#include "app/dialogs/faces-dialog.h"

#include <glib/gi18n.h>

#include "app/compat.h"
#include "game/describe.h"

void
rubix_faces_dialog_present (GtkWindow *parent, RubixGame *game)
{
  const RubixPuzzle *puzzle = rubix_game_get_puzzle (game);
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  AdwPreferencesGroup *group = rubix_compat_add_group (page, "");

  adw_preferences_group_set_description (
      group, _ ("Each face is read from left to right, as it lies in the flat net."));
  for (guint face = 0; face < rubix_puzzle_count_faces (puzzle); face++) {
    const char *title = _ (rubix_puzzle_get_face (puzzle, face)->title);
    g_autofree char *colors =
        rubix_describe_face (rubix_viewport_get_final_scene (rubix_game_get_viewport (game)).colors,
                             rubix_game_get_palette (game), face);
    GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title,
                                   "subtitle", colors, NULL);

    gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                    GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, colors, -1);
    adw_preferences_group_add (group, row);
  }
  rubix_compat_present_page (parent, _ ("Faces"), page);
}
