#pragma once

/* What floats over the puzzle: a search's progress with Cancel, or else a pending layer or the
 * mode's badge, or else the time and the turns of a solve by hand. */

#include <adwaita.h>

#include "game/game.h"

#define RUBIX_TYPE_ACTIVITY (rubix_activity_get_type ())
G_DECLARE_FINAL_TYPE (RubixActivity, rubix_activity, RUBIX, ACTIVITY, GtkBox)

GtkWidget *rubix_activity_new (RubixGame *game);
