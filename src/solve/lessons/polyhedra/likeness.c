#include "solve/lessons/polyhedra/likeness.h"

gboolean
rubix_likeness_fits (const RubixLikeness *self, const RubixPuzzle *puzzle)
{
  const char *cursor = self->turn;
  RubixMove move;
  guint n_turned = 0;

  if (rubix_puzzle_count_faces (puzzle) != self->n_faces ||
      rubix_puzzle_count_stickers (puzzle) != self->n_stickers ||
      !rubix_puzzle_read_move (puzzle, &cursor, &move, NULL) || *cursor != '\0')
    return FALSE;
  for (guint piece = 0; piece < rubix_puzzle_count_pieces (puzzle); piece++)
    n_turned += rubix_puzzle_moves_piece (puzzle, move, piece) ? 1 : 0;
  return n_turned == self->n_turned;
}
