#include "theory/look-alikes.h"

/* Pieces only ever rotate about the puzzle's center. So two stickers that are not parallel fix a
 * piece's place, even if another has the same colors. */
static gboolean
is_flat (const RubixPuzzle *puzzle, const RubixPiece *piece)
{
  const guint first = rubix_puzzle_get_sticker (puzzle, piece->stickers[0])->face;

  for (guint i = 1; i < piece->n_stickers; i++) {
    const guint face = rubix_puzzle_get_sticker (puzzle, piece->stickers[i])->face;

    if (rubix_vector_length (rubix_vector_cross (rubix_puzzle_get_face (puzzle, first)->normal,
                                                 rubix_puzzle_get_face (puzzle, face)->normal)) >
        RUBIX_EPSILON)
      return FALSE;
  }
  return TRUE;
}

gboolean
rubix_puzzle_has_look_alikes (const RubixPuzzle *puzzle)
{
  const guint n_stickers = rubix_puzzle_count_stickers (puzzle);
  g_autofree guint32 *faces = g_new0 (guint32, n_stickers); /* by orbit, a bit for each seen */

  for (guint i = 0; i < n_stickers; i++) {
    const RubixSticker *sticker = rubix_puzzle_get_sticker (puzzle, i);

    if (!is_flat (puzzle, rubix_puzzle_get_piece (puzzle, sticker->piece)))
      continue;
    if ((faces[sticker->orbit] & 1U << sticker->face) != 0)
      return TRUE;
    faces[sticker->orbit] |= 1U << sticker->face;
  }
  return FALSE;
}

gboolean
rubix_puzzle_has_handed_piece (const RubixPuzzle *puzzle)
{
  for (guint piece = 0; piece < rubix_puzzle_count_pieces (puzzle); piece++)
    if (rubix_puzzle_get_piece (puzzle, piece)->n_stickers >= 3)
      return TRUE;
  return FALSE;
}
