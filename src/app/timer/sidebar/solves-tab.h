#pragma once

/* The list of the open session's solves, under its main averages, and a field for typing a time in.
 * A solve's details slide over it. */

#include <adwaita.h>

#include "game/game.h"

#define RUBIX_TYPE_SOLVES_TAB (rubix_solves_tab_get_type ())
G_DECLARE_FINAL_TYPE (RubixSolvesTab, rubix_solves_tab, RUBIX, SOLVES_TAB, AdwBin)

GtkWidget *rubix_solves_tab_new (RubixGame *game);
void rubix_solves_tab_start_typing (RubixSolvesTab *self);
