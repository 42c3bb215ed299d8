#pragma once

/* The moves that the player has, such as a scramble or a solution, and controls to step through
 * them. The bar hides itself when there is nothing to play. */

#include <adwaita.h>

#include "game/game.h"

#define RUBIX_TYPE_PLAYBACK_BAR (rubix_playback_bar_get_type ())
G_DECLARE_FINAL_TYPE (RubixPlaybackBar, rubix_playback_bar, RUBIX, PLAYBACK_BAR, AdwBin)

GtkWidget *rubix_playback_bar_new (RubixGame *game);
