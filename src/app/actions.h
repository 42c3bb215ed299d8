#pragma once

#include "app/window.h"

/* An action that only the window has, and the key for it. */
typedef struct {
  const char *action;
  const char *accelerator;
  const char *title; /* to be translated */
} RubixWindowShortcut;

/* Ends with a NULL action. */
extern const RubixWindowShortcut rubix_window_shortcuts[];

/* Gives the window an action for every command, and its own. The application gets the same ones,
 * so that `gapplication action` reaches them. */
void rubix_actions_install (RubixWindow *window);
