#pragma once

/* Which moves get a button, and where in a grid. A clockwise turn has its prime below it. */

#include "engine/puzzle.h"

typedef struct {
  int n_columns;
  guint deepest;  /* of the layers that have a button */
  guint n_depths; /* that are shown at once; the last of them can show any deeper layer */
} RubixPad;

typedef struct {
  char text[2 * RUBIX_MAX_NAME];
  int column, row, width;
  gboolean rotates;
} RubixButton;

RubixPad rubix_pad_plan (const RubixPuzzle *puzzle);

/* An array of RubixButton, with @last_depth in the last place. @wide ones take the outer layers
 * along. A missing move leaves a gap, so that columns keep their meaning. */
GArray *rubix_pad_list_buttons (const RubixPuzzle *puzzle, guint last_depth, gboolean wide);

/* Only those for the shape's own keys: outer and middle layers, and rotations. */
GArray *rubix_pad_list_plain_buttons (const RubixPuzzle *puzzle);
