#pragma once

/* A method's sheet for printing: its stages, its algorithms and its sets of cases. */

#include "scene/palette.h"
#include "solve/method.h"
#include "store/learning.h"

/* The sheet of @method for @puzzle as SVG, with @color at the bottom. It has the learner's own
 * algorithms, and marks the cases that they have learned. Refuses a method that has no course for
 * that puzzle. rubix_files_write_picture() knows the result for an export. */
char *rubix_sheet_to_svg (const RubixMethodInfo *method, const RubixPuzzle *puzzle,
                          const RubixPalette *palette, guint color, RubixLearning *learning,
                          GError **error);
