#pragma once

/* Makes a puzzle from a solid and its cuts, with a picture of it. Its "chosen" signal brings the
 * description. */

#include <adwaita.h>

#include "game/game.h"

#define RUBIX_TYPE_CUT_FORM (rubix_cut_form_get_type ())
G_DECLARE_FINAL_TYPE (RubixCutForm, rubix_cut_form, RUBIX, CUT_FORM, GtkBox)

GtkWidget *rubix_cut_form_new (RubixGame *game);
