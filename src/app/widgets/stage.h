#pragma once

#include <gtk/gtk.h>

#include "game/game.h"

#define RUBIX_TYPE_STAGE (rubix_stage_get_type ())
G_DECLARE_FINAL_TYPE (RubixStage, rubix_stage, RUBIX, STAGE, GtkWidget)

/* The 3D view and the net, side by side or one above the other. It is what has the keyboard
 * focus during play, and what speaks to screen readers. Without GL, the net takes over and the
 * stage emits "flattened" with the reason. */
GtkWidget *rubix_stage_new (RubixGame *game);

gboolean rubix_stage_save_png (RubixStage *self, const char *path, GError **error);
