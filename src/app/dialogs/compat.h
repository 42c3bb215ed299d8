#pragma once

/* Dialogs that lie inside their window from libadwaita 1.5 on, and are windows of their own before
 * that. Neither kind is larger than its parent. rubix_compat_close_page() closes them. */

#include <adwaita.h>

/* @content brings its own header bar. @focus is where the keys go first. */
void rubix_compat_present_dialog (GtkWindow *parent, const char *title, GtkWidget *content,
                                  GtkWidget *focus);

/* With a switcher for the @pages, if there are several. */
void rubix_compat_present_pages (GtkWindow *parent, const char *title,
                                 AdwPreferencesPage *const *pages, guint n_pages);
