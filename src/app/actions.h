#pragma once

/* The window's actions: one for each of the game's commands, and those for files, the clipboard,
 * dialogs and quitting. */

#include "app/window.h"

/* The application gets the same ones, so that dialogs and `gapplication action` reach them. */
void rubix_actions_install (RubixWindow *window);
