#pragma once

/* The kinds of pieces that a puzzle has, for a course's introduction. They come from its geometry.
 */

#include "theory/marks.h"

/* The words are translated. */
typedef struct {
  const char *title;
  const char *explanation;
  guint n_pieces;
  RubixMarks *marks;
} RubixPieceKind;

/* RubixPieceKinds: the centers first and the tips last, as far as there are any. */
GArray *rubix_piece_tour_list (const RubixPuzzle *puzzle);
