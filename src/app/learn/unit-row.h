#pragma once

/* A course's introduction or one of its stages, as a row that unfolds. */

#include <adwaita.h>

#include "game/learn/outline.h"

GtkWidget *rubix_unit_row_new (const RubixUnit *unit, const RubixPalette *palette);

/* @unit is the same one, from a later outline. */
void rubix_unit_row_show_progress (GtkWidget *self, const RubixUnit *unit);
