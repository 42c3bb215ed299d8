#pragma once

/* A popover in which to type the scramble that a real puzzle was given. It starts the guide. */

#include <gtk/gtk.h>

#include "game/game.h"

#define RUBIX_TYPE_SCRAMBLE_FORM (rubix_scramble_form_get_type ())
G_DECLARE_FINAL_TYPE (RubixScrambleForm, rubix_scramble_form, RUBIX, SCRAMBLE_FORM, GtkPopover)

GtkWidget *rubix_scramble_form_new (RubixGame *game);
