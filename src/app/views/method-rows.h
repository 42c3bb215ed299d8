#pragma once

/* The rows that choose the guide's method, and the color that a lesson starts on. */

#include <adwaita.h>

#include "game/game.h"

#define RUBIX_TYPE_METHOD_ROWS (rubix_method_rows_get_type ())
G_DECLARE_FINAL_TYPE (RubixMethodRows, rubix_method_rows, RUBIX, METHOD_ROWS, GtkBox)

/* @game must have a puzzle. @explains adds the method's summary. */
GtkWidget *rubix_method_rows_new (RubixGame *game, gboolean explains);
