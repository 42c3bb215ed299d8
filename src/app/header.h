#pragma once

/* The window's header bar: the sidebar's toggle, the puzzle's picture and name, the switcher of
 * views, undo and redo, and the main menu. */

#include <adwaita.h>

#include "game/game.h"

#define RUBIX_TYPE_HEADER (rubix_header_get_type ())
G_DECLARE_FINAL_TYPE (RubixHeader, rubix_header, RUBIX, HEADER, AdwBin)

GtkWidget *rubix_header_new (RubixGame *game, GtkWidget *switcher);
