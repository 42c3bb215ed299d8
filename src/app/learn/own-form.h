#pragma once

/* The form in which a learner puts in their own algorithm for a case. */

#include <gtk/gtk.h>

#include "game/game.h"

#define RUBIX_TYPE_OWN_FORM (rubix_own_form_get_type ())
G_DECLARE_FINAL_TYPE (RubixOwnForm, rubix_own_form, RUBIX, OWN_FORM, GtkBox)

GtkWidget *rubix_own_form_new (RubixGame *game, const RubixCase *row);
