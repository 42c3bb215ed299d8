#pragma once

/* The Keyboard Shortcuts dialog, which lists the keys that work now, as they are bound now. */

#include <gtk/gtk.h>

#include "game/game.h"

/* A key for an action that only the window has. */
typedef struct {
  const char *action;
  const char *accelerator;
  const char *title; /* to be translated; NULL leaves it out of the dialog */
} RubixWindowShortcut;

/* @window_shortcuts end with a NULL action. */
void rubix_shortcuts_dialog_present (GtkWindow *parent, RubixGame *game,
                                     const RubixWindowShortcut *window_shortcuts);
