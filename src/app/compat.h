#pragma once

/* Every check of a GTK or libadwaita version is behind these, so that new systems get current
 * widgets and Debian 12 still works. */

#include <adwaita.h>

/* Shows a dialog with one page. The title of a group in it may be empty. */
void rubix_compat_present_page (GtkWindow *parent, const char *title, AdwPreferencesPage *page);
AdwPreferencesGroup *rubix_compat_add_group (AdwPreferencesPage *page, const char *title);

/* The toolkit's dialogs of pages ask for 360 px, which is more than the narrowest window has inside
 * its frame. This has such a dialog ask for less. */
void rubix_compat_allow_narrow (GtkWidget *widget);

/* Closes the dialog that @widget is in. */
void rubix_compat_close_page (GtkWidget *widget);
void rubix_compat_present_about (GtkWindow *parent);

/* Whether a dialog is open inside the window, where its keys pass through the window's handlers. */
gboolean rubix_compat_has_dialog (AdwApplicationWindow *window);

/* Calls @callback with @object whenever such a dialog opens or begins to close. */
void rubix_compat_watch_dialogs (AdwApplicationWindow *window, GCallback callback, gpointer object);

typedef struct {
  const char *id, *label;
  AdwResponseAppearance appearance;
} RubixResponse;

/* Returns the dialog, whose "response" signal has an id. Esc gives the first of @responses, which
 * end with a NULL id, and Enter the suggested one. */
GObject *rubix_compat_present_alert (GtkWindow *parent, const char *heading, const char *body,
                                     const RubixResponse *responses);

void rubix_compat_enable_response (GObject *dialog, const char *id, gboolean enabled);

/* Asks for a file, and activates @action on @parent with its URI, after @subject and a space
 * unless that is NULL. With a @name, it is to save.
 * A file may have been saved under any name, so opening shows them all until @filter is chosen. */
void rubix_compat_choose_file (GtkWindow *parent, const char *title, GtkFileFilter *filter,
                               const char *name, const char *action, const char *subject);

/* Asks for any number of files that pass @filter, and activates @action with each one's URI. */
void rubix_compat_choose_files (GtkWindow *parent, const char *title, GtkFileFilter *filter,
                                const char *action);

/* A scrolled window for a GtkListView that may be long. */
GtkWidget *rubix_compat_scroll_list (GtkWidget *list);

/* A button with an "rgba" property. */
GtkWidget *rubix_compat_color_button_new (const char *title);

/* The color that CSS gives @widget's text. */
GdkRGBA rubix_compat_get_color (GtkWidget *widget);

/* Has a screen reader speak @text. */
void rubix_compat_announce (GtkWidget *widget, const char *text);
gboolean rubix_compat_prefers_reduced_motion (void);
