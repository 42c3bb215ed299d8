#include "app/dialogs/shortcuts-dialog.h"

#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/dialogs/compat.h"
#include "app/key-names.h"
#include "game/commands/reference.h"

/* In characters. Longer alternatives go one above the other, to leave the title some room. */
#define MAX_LINE_LENGTH 16

static GtkWidget *
make_label (const char *text, const char *css_class)
{
  GtkWidget *label = gtk_label_new (text);

  gtk_widget_add_css_class (label, css_class);
  return label;
}

/* The toolkit's own key caps have small symbols for Space and Enter, and no word between keys. */
static GtkWidget *
make_key_caps (const char *const *keys)
{
  GtkBox *caps = g_object_new (GTK_TYPE_BOX, "spacing", 6, "valign", GTK_ALIGN_CENTER, "margin-top",
                               6, "margin-bottom", 6, NULL);
  glong length = 0;

  for (const char *const *key = keys; *key != NULL; key++) {
    GtkBox *choice = g_object_new (GTK_TYPE_BOX, "spacing", 6, "halign", GTK_ALIGN_END, NULL);

    if (key > keys)
      gtk_box_append (choice, make_label (_ ("or"), "dim-label"));
    gtk_box_append (choice, make_label (*key, "key-cap"));
    gtk_box_append (caps, GTK_WIDGET (choice));
    length += g_utf8_strlen (*key, -1);
  }
  if (length > MAX_LINE_LENGTH)
    gtk_orientable_set_orientation (GTK_ORIENTABLE (caps), GTK_ORIENTATION_VERTICAL);
  return GTK_WIDGET (caps);
}

static void
add_row (AdwPreferencesGroup *group, const char *title, const char *const *keys)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title, NULL);

  adw_action_row_add_suffix (row, make_key_caps (keys));
  adw_preferences_group_add (group, GTK_WIDGET (row));
}

void
rubix_shortcuts_dialog_present (GtkWindow *parent, RubixGame *game,
                                const RubixWindowShortcut *window_shortcuts)
{
  g_autoptr (GArray) rows = rubix_reference_list (game, RUBIX_REFERENCE_DIALOG);
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  AdwPreferencesGroup *group = NULL;

  for (guint i = 0; i < rows->len; i++) {
    const RubixReferenceRow *row = &g_array_index (rows, RubixReferenceRow, i);

    if (row->meaning == NULL)
      group = rubix_compat_add_group (page, row->input);
    else
      add_row (group, row->meaning, (const char *const *) row->keys);
  }
  for (const RubixWindowShortcut *shortcut = window_shortcuts; shortcut->action != NULL; shortcut++)
    if (shortcut->title != NULL) {
      g_autofree char *key = rubix_accelerator_get_label (shortcut->accelerator);

      add_row (group, _ (shortcut->title), (const char *const[]){ key, NULL });
    }
  rubix_compat_present_pages (parent, _ ("Keyboard Shortcuts"), &page, 1);
}
