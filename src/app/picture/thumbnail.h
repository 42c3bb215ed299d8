#pragma once

/* Small pictures of puzzles, in the colors that the user prefers. */

#include <gtk/gtk.h>

#include "engine/state.h"
#include "store/preferences.h"

GtkWidget *rubix_thumbnail_new (RubixPreferences *preferences, int size);

/* Takes over @state, which may be NULL for no picture. */
void rubix_thumbnail_set (GtkWidget *thumbnail, RubixState *state);

/* Adds a button for @action to @box, with @title and a picture of @state, which it takes over. */
GtkWidget *rubix_thumbnail_add_button (GtkFlowBox *box, RubixPreferences *preferences,
                                       RubixState *state, const char *title, const char *action,
                                       const char *target);
