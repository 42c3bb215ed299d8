#pragma once

/* Small pictures of puzzles, in the colors that the user prefers. */

#include <gtk/gtk.h>

#include "game/game.h"

GtkWidget *rubix_thumbnail_new (RubixGame *game, int size);

/* Takes over @state, which may be NULL for no picture. */
void rubix_thumbnail_set (GtkWidget *thumbnail, RubixState *state);

/* Adds a button with @thumbnail and @title to @box, and returns it. */
GtkWidget *rubix_thumbnail_add_button (GtkFlowBox *box, GtkWidget *thumbnail, const char *title);
