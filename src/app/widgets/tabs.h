#pragma once

/* A sidebar with a row of tabs at its top. */

#include <gtk/gtk.h>

#include "game/game.h"

/* A page is made when it is first shown, so that it does not hold up the first frame. */
typedef struct {
  const char *name;
  const char *title; /* to be translated, in the context "tab" */
  GtkWidget *(*create) (RubixGame *game);
} RubixTab;

/* @tabs end with one that has no name, and are not copied. A tab that has no function has @page. */
GtkWidget *rubix_tabs_new (RubixGame *game, const RubixTab *tabs, GtkWidget *page);

/* Returns the tab's page, or NULL if no tab has this name. */
GtkWidget *rubix_tabs_choose (GtkWidget *self, const char *name);
