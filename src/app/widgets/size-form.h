#pragma once

#include <gtk/gtk.h>

#include "game/game.h"

#define RUBIX_TYPE_SIZE_FORM (rubix_size_form_get_type ())
G_DECLARE_FINAL_TYPE (RubixSizeForm, rubix_size_form, RUBIX, SIZE_FORM, GtkGrid)

/* A slider and an entry for each axis, which change nothing until New Puzzle is pressed. */
GtkWidget *rubix_size_form_new (RubixGame *game);
