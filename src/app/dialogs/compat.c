#include "app/dialogs/compat.h"

#include "app/compat.h"

#define WIDTH 640
#define HEIGHT 640

#if ADW_CHECK_VERSION(1, 5, 0)
void
rubix_compat_present_dialog (GtkWindow *parent, const char *title, GtkWidget *content,
                             GtkWidget *focus)
{
  AdwDialog *dialog = g_object_new (ADW_TYPE_DIALOG, "title", title, "child", content,
                                    "content-width", WIDTH, "content-height", HEIGHT, NULL);

  adw_dialog_set_focus (dialog, focus);
  adw_dialog_present (dialog, GTK_WIDGET (parent));
}

void
rubix_compat_present_pages (GtkWindow *parent, const char *title, AdwPreferencesPage *const *pages,
                            guint n_pages)
{
  AdwPreferencesDialog *dialog =
      g_object_new (ADW_TYPE_PREFERENCES_DIALOG, "title", title, "search-enabled", TRUE, NULL);

  for (guint i = 0; i < n_pages; i++)
    adw_preferences_dialog_add (dialog, pages[i]);
  rubix_compat_allow_narrow (GTK_WIDGET (dialog));
  adw_dialog_present (ADW_DIALOG (dialog), GTK_WIDGET (parent));
}
#else
static void
present (GtkWindow *dialog, GtkWindow *parent)
{
  g_object_set (dialog, "transient-for", parent, "modal", TRUE, "destroy-with-parent", TRUE,
                "application", gtk_window_get_application (parent), NULL);
  gtk_window_set_default_size (dialog, MIN (WIDTH, gtk_widget_get_width (GTK_WIDGET (parent))),
                               MIN (HEIGHT, gtk_widget_get_height (GTK_WIDGET (parent))));
  gtk_window_present (dialog);
}

void
rubix_compat_present_dialog (GtkWindow *parent, const char *title, GtkWidget *content,
                             GtkWidget *focus)
{
  GtkWindow *dialog = g_object_new (ADW_TYPE_WINDOW, "title", title, "content", content,
                                    "accessible-role", GTK_ACCESSIBLE_ROLE_DIALOG, NULL);
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys), gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                                                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (GTK_WIDGET (dialog), keys);
  gtk_window_set_focus (dialog, focus);
  present (dialog, parent);
}

/* GTK 4.8 holds on to a widget that was clicked. If that is a part of a switcher's button, it
 * outlives the button, and undoing the bindings between the two goes wrong. */
static void
shield_buttons (GtkWidget *widget)
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (ADW_IS_VIEW_SWITCHER (widget))
      gtk_widget_set_can_target (gtk_widget_get_first_child (child), FALSE);
    else if (!ADW_IS_PREFERENCES_PAGE (child))
      shield_buttons (child);
}

void
rubix_compat_present_pages (GtkWindow *parent, const char *title, AdwPreferencesPage *const *pages,
                            guint n_pages)
{
  /* Its search button has no name for a screen reader. */
  AdwPreferencesWindow *dialog =
      g_object_new (ADW_TYPE_PREFERENCES_WINDOW, "title", title, "search-enabled", FALSE, NULL);

  for (guint i = 0; i < n_pages; i++)
    adw_preferences_window_add (dialog, pages[i]);
  shield_buttons (GTK_WIDGET (dialog));
  rubix_compat_allow_narrow (GTK_WIDGET (dialog));
  present (GTK_WINDOW (dialog), parent);
}
#endif
