#pragma once

/* On each face of a cube, the centers at one depth form a square. A bar is one side of that square,
 * without its corners. The pieces of all 24 are numbered as position * RUBIX_N_BARS + bar, with the
 * positions going clockwise round the face. No move changes a piece's position.
 *
 * A link is two neighboring positions. It is joined in a bar that has the same color in both, and
 * broken in any other. */

#include "engine/state.h"

#define RUBIX_N_BARS 24
#define RUBIX_MAX_BAR_LENGTH (RUBIX_MAX_LAYERS - 4)
#define RUBIX_MAX_BAR_PIECES (RUBIX_MAX_BAR_LENGTH * RUBIX_N_BARS)

typedef struct {
  const RubixPuzzle *puzzle;
  guint depth; /* how many layers lie outside them */
  guint length, n_pieces;
  guint8 layers[3][RUBIX_MAX_BAR_PIECES]; /* by axis and piece */
  guint8 rotated[3][4][RUBIX_N_BARS];     /* by axis and quarter turns, where each bar goes */
} RubixBars;

/* Borrows @cube. */
void rubix_bars_init (RubixBars *self, const RubixPuzzle *cube, guint depth);

guint8 rubix_bars_get_color (const RubixBars *self, const RubixState *state, guint piece);

/* Where @move takes @piece. */
static inline guint16
rubix_bars_turn (const RubixBars *self, guint piece, RubixMove move)
{
  const guint layer = self->layers[move.axis][piece], bar = piece % RUBIX_N_BARS;

  return (guint16) (layer >= move.first && layer <= move.last
                        ? piece - bar + self->rotated[move.axis][(guint8) move.amount % 4][bar]
                        : piece);
}
