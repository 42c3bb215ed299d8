#pragma once

/* From GDK's key events to the names in a key map, and from those to the window's actions. */

#include <adwaita.h>

#include "game/game.h"

/* The key map's name for the key in @controller's current event, or NULL if it has none. */
char *rubix_keyboard_name_key (GtkEventController *controller);

/* @key as gtk_accelerator_parse() reads it. */
char *rubix_keyboard_get_accelerator (const char *key);

/* Sends @window's keys to its actions, except those that the focused control needs. @home is
 * where the focus belongs during play. */
void rubix_keyboard_attach (AdwApplicationWindow *window, RubixGame *game, GtkWidget *split_view,
                            GtkWidget *home);
