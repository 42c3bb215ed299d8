#pragma once

/* A sidebar's tab has a first page, and at times a second one that slides over it. */

#include <gtk/gtk.h>

/* A column that scrolls. @column receives the box to fill. */
GtkWidget *rubix_page_new (GtkBox **column);

GtkWidget *rubix_pages_new (GtkWidget *first);

/* Shows @page in place of any other second one, under @title and a button that goes back. */
void rubix_pages_open (GtkWidget *self, const char *title, GtkWidget *page);
void rubix_pages_go_back (GtkWidget *self);
