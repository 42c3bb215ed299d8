#pragma once

/* Chooses the sets and cases of one puzzle, and starts the trainer on them. It then emits "done",
 * as it does if the choice is given up. */

#include <adwaita.h>

#include "game/game.h"

#define RUBIX_TYPE_CASE_CHOOSER (rubix_case_chooser_get_type ())
G_DECLARE_FINAL_TYPE (RubixCaseChooser, rubix_case_chooser, RUBIX, CASE_CHOOSER, GtkBox)

/* It starts with the cases that are being trained, if any. */
GtkWidget *rubix_case_chooser_new (RubixGame *game);
