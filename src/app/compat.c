#include "config.h"

#include "app/compat.h"

#include <glib/gi18n.h>

/* What is left inside the narrowest window, with the widest frame. */
#define NARROW_WIDTH 340

AdwPreferencesGroup *
rubix_compat_add_group (AdwPreferencesPage *page, const char *title)
{
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);

  adw_preferences_page_add (page, group);
  return group;
}

/* Before libadwaita 1.5, a dialog is a window of its own. */
static void
present (gpointer dialog, GtkWindow *parent)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  adw_dialog_present (dialog, GTK_WIDGET (parent));
#else
  g_object_set (dialog, "transient-for", parent, "destroy-with-parent", TRUE, "application",
                gtk_window_get_application (parent), NULL);
  gtk_window_present (dialog);
#endif
}

void
rubix_compat_allow_narrow (GtkWidget *widget)
{
  int width;

  gtk_widget_get_size_request (widget, &width, NULL);
  if (width > NARROW_WIDTH)
    g_object_set (widget, "width-request", NARROW_WIDTH, NULL);
#if ADW_CHECK_VERSION(1, 5, 0)
  /* Its content is not among its children until it is presented. */
  if (ADW_IS_DIALOG (widget))
    rubix_compat_allow_narrow (adw_dialog_get_child (ADW_DIALOG (widget)));
#endif
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (!ADW_IS_PREFERENCES_PAGE (child))
      rubix_compat_allow_narrow (child);
}

void
rubix_compat_present_page (GtkWindow *parent, const char *title, AdwPreferencesPage *page)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  AdwPreferencesDialog *dialog = g_object_new (ADW_TYPE_PREFERENCES_DIALOG, "title", title, NULL);

  adw_preferences_dialog_add (dialog, page);
#else
  AdwPreferencesWindow *dialog =
      g_object_new (ADW_TYPE_PREFERENCES_WINDOW, "title", title, "search-enabled", FALSE,
                    "default-width", MIN (560, gtk_widget_get_width (GTK_WIDGET (parent))), NULL);

  adw_preferences_window_add (dialog, page);
#endif
  rubix_compat_allow_narrow (GTK_WIDGET (dialog));
  present (dialog, parent);
}

void
rubix_compat_close_page (GtkWidget *widget)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  adw_dialog_close (ADW_DIALOG (gtk_widget_get_ancestor (widget, ADW_TYPE_DIALOG)));
#else
  gtk_window_close (GTK_WINDOW (gtk_widget_get_root (widget)));
#endif
}

void
rubix_compat_present_about (GtkWindow *parent)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  GObject *about = G_OBJECT (adw_about_dialog_new ());
#else
  GObject *about = G_OBJECT (adw_about_window_new ());
#endif

  g_object_set (about, "application-name", "Rubix", "application-icon", APPLICATION_ID, "version",
                VERSION, "comments", _ ("Turn, scramble and solve twisty puzzles"), "license-type",
                GTK_LICENSE_MIT_X11, NULL);
  /* Translators: who translated Rubix, for the About dialog. */
  g_object_set (about, "translator-credits", _ ("translator-credits"), NULL);
  present (about, parent);
}

gboolean
rubix_compat_has_dialog (AdwApplicationWindow *window)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  return adw_application_window_get_visible_dialog (window) != NULL;
#else
  return FALSE;
#endif
}

void
rubix_compat_watch_dialogs (AdwApplicationWindow *window, GCallback callback, gpointer object)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  g_signal_connect_object (window, "notify::visible-dialog", callback, object, G_CONNECT_SWAPPED);
#endif
}

#if ADW_CHECK_VERSION(1, 5, 0)
#define ALERT(verb, dialog, ...) adw_alert_dialog_##verb (ADW_ALERT_DIALOG (dialog), __VA_ARGS__)
#else
#define ALERT(verb, dialog, ...) \
  adw_message_dialog_##verb (ADW_MESSAGE_DIALOG (dialog), __VA_ARGS__)
#endif

GObject *
rubix_compat_present_alert (GtkWindow *parent, const char *heading, const char *body,
                            const RubixResponse *responses)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  GObject *dialog = G_OBJECT (adw_alert_dialog_new (heading, body));
#else
  GObject *dialog = G_OBJECT (adw_message_dialog_new (parent, heading, body));
#endif

  g_object_set (dialog, "close-response", responses[0].id, NULL);
  for (const RubixResponse *response = responses; response->id != NULL; response++) {
    ALERT (add_response, dialog, response->id, response->label);
    ALERT (set_response_appearance, dialog, response->id, response->appearance);
    if (response->appearance == ADW_RESPONSE_SUGGESTED)
      g_object_set (dialog, "default-response", response->id, NULL);
  }
  present (dialog, parent);
  return dialog;
}

void
rubix_compat_enable_response (GObject *dialog, const char *id, gboolean enabled)
{
  ALERT (set_response_enabled, dialog, id, enabled);
}

/* The chooser keeps its window alive, and knows which action its answer goes to. */
static void
take_choice (GObject *chooser, GFile *file)
{
  g_autofree char *path = file != NULL ? g_file_get_path (file) : NULL;
  g_autofree char *uri = path != NULL ? g_filename_to_uri (path, NULL, NULL) : NULL;
  const char *subject = g_object_get_data (chooser, "subject");
  g_autofree char *argument =
      subject != NULL ? g_strjoin (" ", subject, uri, NULL) : g_strdup (uri);

  if (uri != NULL)
    gtk_widget_activate_action (g_object_get_data (chooser, "parent"),
                                g_object_get_data (chooser, "action"), "s", argument);
}

/* @files may be NULL. */
static void
take_choices (GObject *chooser, GListModel *files)
{
  for (guint i = 0; files != NULL && i < g_list_model_get_n_items (files); i++) {
    g_autoptr (GFile) file = g_list_model_get_item (files, i);

    take_choice (chooser, file);
  }
}

#if GTK_CHECK_VERSION(4, 10, 0)
static void
chosen_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GtkFileDialog *dialog = GTK_FILE_DIALOG (source);
  g_autoptr (GFile) file = gtk_file_dialog_get_initial_name (dialog) != NULL
                               ? gtk_file_dialog_save_finish (dialog, result, NULL)
                               : gtk_file_dialog_open_finish (dialog, result, NULL);

  take_choice (source, file);
  g_object_unref (source);
}

static void
several_chosen_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GListModel) files =
      gtk_file_dialog_open_multiple_finish (GTK_FILE_DIALOG (source), result, NULL);

  take_choices (source, files);
  g_object_unref (source);
}

static GObject *
present_chooser (GtkWindow *parent, const char *title, GListModel *filters, const char *name,
                 gboolean several)
{
  GtkFileDialog *dialog = g_object_new (GTK_TYPE_FILE_DIALOG, "title", title, "filters", filters,
                                        "initial-name", name, NULL);

  if (several)
    gtk_file_dialog_open_multiple (dialog, parent, NULL, several_chosen_cb, NULL);
  else
    (name != NULL ? gtk_file_dialog_save : gtk_file_dialog_open) (dialog, parent, NULL, chosen_cb,
                                                                  NULL);
  return G_OBJECT (dialog);
}
#else
static void
response_cb (GtkFileChooser *chooser, int response)
{
  g_autoptr (GListModel) files =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_files (chooser) : NULL;

  take_choices (G_OBJECT (chooser), files);
  g_object_unref (chooser);
}

static GObject *
present_chooser (GtkWindow *parent, const char *title, GListModel *filters, const char *name,
                 gboolean several)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      title, parent, name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN,
      NULL, NULL);

  gtk_file_chooser_set_select_multiple (GTK_FILE_CHOOSER (chooser), several);
  for (guint i = 0; i < g_list_model_get_n_items (filters); i++) {
    g_autoptr (GtkFileFilter) filter = g_list_model_get_item (filters, i);

    gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (chooser), filter);
  }
  if (name != NULL)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), name);
  g_signal_connect (chooser, "response", G_CALLBACK (response_cb), NULL);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
  return G_OBJECT (chooser);
}
#endif

static void
direct_choice (GObject *chooser, GtkWindow *parent, const char *action, const char *subject)
{
  g_object_set_data_full (chooser, "parent", g_object_ref (parent), g_object_unref);
  g_object_set_data_full (chooser, "action", g_strdup (action), g_free);
  g_object_set_data_full (chooser, "subject", g_strdup (subject), g_free);
}

void
rubix_compat_choose_file (GtkWindow *parent, const char *title, GtkFileFilter *filter,
                          const char *name, const char *action, const char *subject)
{
  g_autoptr (GListStore) filters = g_list_store_new (GTK_TYPE_FILE_FILTER);
  g_autoptr (GtkFileFilter) everything = gtk_file_filter_new ();

  gtk_file_filter_set_name (everything, _ ("All files"));
  gtk_file_filter_add_pattern (everything, "*");
  if (name == NULL)
    g_list_store_append (filters, everything);
  g_list_store_append (filters, filter);
  direct_choice (present_chooser (parent, title, G_LIST_MODEL (filters), name, FALSE), parent,
                 action, subject);
}

void
rubix_compat_choose_files (GtkWindow *parent, const char *title, GtkFileFilter *filter,
                           const char *action)
{
  g_autoptr (GListStore) filters = g_list_store_new (GTK_TYPE_FILE_FILTER);

  g_list_store_append (filters, filter);
  direct_choice (present_chooser (parent, title, G_LIST_MODEL (filters), NULL, TRUE), parent,
                 action, NULL);
}

#if !GTK_CHECK_VERSION(4, 12, 0)
/* The list forgets its rows' heights as it scrolls, until it is next laid out. A second step of the
 * wheel within one frame would take it to its end. */
static gboolean
lay_out_cb (GtkWidget *list)
{
  GtkAllocation box;

  gtk_widget_get_allocation (list, &box);
  gtk_widget_measure (list, GTK_ORIENTATION_VERTICAL, box.width, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate (list, &box, -1);
  return GDK_EVENT_PROPAGATE;
}
#endif

GtkWidget *
rubix_compat_scroll_list (GtkWidget *list)
{
  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                                      GTK_POLICY_NEVER, NULL);
#if !GTK_CHECK_VERSION(4, 12, 0)
  GtkEventController *wheel =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);

  gtk_event_controller_set_propagation_phase (wheel, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (wheel, "scroll", G_CALLBACK (lay_out_cb), list);
  gtk_widget_add_controller (scroller, wheel);
#endif
  return scroller;
}

GtkWidget *
rubix_compat_color_button_new (const char *title)
{
#if GTK_CHECK_VERSION(4, 10, 0)
  return gtk_color_dialog_button_new (
      g_object_new (GTK_TYPE_COLOR_DIALOG, "title", title, "with-alpha", FALSE, NULL));
#else
  return g_object_new (GTK_TYPE_COLOR_BUTTON, "title", title, "modal", TRUE, "use-alpha", FALSE,
                       NULL);
#endif
}

GdkRGBA
rubix_compat_get_color (GtkWidget *widget)
{
  GdkRGBA color;

#if GTK_CHECK_VERSION(4, 10, 0)
  gtk_widget_get_color (widget, &color);
#else
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &color);
#endif
  return color;
}

/* Before this existed, screen readers spoke the changed description of the focused widget. */
void
rubix_compat_announce (GtkWidget *widget, const char *text)
{
#if GTK_CHECK_VERSION(4, 14, 0)
  gtk_accessible_announce (GTK_ACCESSIBLE (widget), text,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
#endif
}

gboolean
rubix_compat_prefers_reduced_motion (void)
{
#if GTK_CHECK_VERSION(4, 22, 0)
  GtkReducedMotion motion;

  g_object_get (gtk_settings_get_default (), "gtk-interface-reduced-motion", &motion, NULL);
  return motion == GTK_REDUCED_MOTION_REDUCE;
#else
  return FALSE;
#endif
}
