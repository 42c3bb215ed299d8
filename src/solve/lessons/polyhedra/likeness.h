#pragma once

/* A course is written in one puzzle's names for moves and faces. A description may give that puzzle
 * with other names, or another puzzle with as many stickers, so both are checked. */

#include "engine/puzzle.h"

typedef struct {
  guint n_faces, n_stickers;
  const char *turn; /* a name that no other such puzzle has for a turn of */
  guint n_turned;   /* that many pieces */
} RubixLikeness;

gboolean rubix_likeness_fits (const RubixLikeness *self, const RubixPuzzle *puzzle);
