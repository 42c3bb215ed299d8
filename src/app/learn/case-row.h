#pragma once

/* A case in the list of its set: the diagram, the name and the algorithm, and whether it has been
 * learned. */

#include <adwaita.h>

#include "game/game.h"

#define RUBIX_TYPE_CASE_ROW (rubix_case_row_get_type ())
G_DECLARE_FINAL_TYPE (RubixCaseRow, rubix_case_row, RUBIX, CASE_ROW, GtkListBoxRow)

GtkWidget *rubix_case_row_new (RubixGame *game, const RubixCaseSet *set, const RubixCase *row);
const RubixCase *rubix_case_row_get_case (RubixCaseRow *self);
