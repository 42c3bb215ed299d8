#pragma once

/* The sets of cases, and the one that has been opened. */

#include <adwaita.h>

#include "game/game.h"

#define RUBIX_TYPE_LIBRARY_TAB (rubix_library_tab_get_type ())
G_DECLARE_FINAL_TYPE (RubixLibraryTab, rubix_library_tab, RUBIX, LIBRARY_TAB, AdwBin)

GtkWidget *rubix_library_tab_new (RubixGame *game);

void rubix_library_tab_open (RubixLibraryTab *self, const RubixCaseSet *set);
