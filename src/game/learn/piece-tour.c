#include "game/learn/piece-tour.h"

#include <glib/gi18n.h>

#include "theory/hold.h"

typedef enum {
  KIND_FIXED_CENTER,
  KIND_LOOSE_CENTER,
  KIND_CORNER_CENTER,
  KIND_EDGE,
  KIND_EDGE_PART,
  KIND_CORNER,
  KIND_TIP,
  N_KINDS,
} Kind;

static const struct {
  const char *title, *explanation;
} words[N_KINDS] = {
  { N_ ("The centers"),
    N_ ("A center has one color, and sits in the middle of its face. Turning a face only spins "
        "it, so it tells you which color that face will have in the end.") },
  { N_ ("The centers that move"),
    N_ ("These pieces have one color, and turns carry them from face to face. So you cannot go by "
        "them until they are solved.") },
  { N_ ("The centers"),
    N_ ("A center has three colors, and lies right under a tip. It never leaves its corner, and "
        "only spins there.") },
  { N_ ("The edges"),
    N_ ("An edge has two colors, which always stay together. It belongs between the two faces of "
        "those colors. You solve pieces, not stickers.") },
  { N_ ("The edges"),
    N_ ("An edge piece has two colors, which always stay together. Several have the same two "
        "colors, and side by side they make one long edge.") },
  { N_ ("The corners"),
    N_ ("A corner has three colors, which always stay together. It belongs where the three faces "
        "of those colors meet, and it can sit there twisted.") },
  { N_ ("The tips"),
    N_ ("A tip turns by itself, and never leaves the center under it. One turn is always enough "
        "to match their colors.") },
};

static guint
count_alike (const RubixPuzzle *puzzle, const RubixPiece *piece)
{
  guint count = 0;

  for (guint i = 0; i < rubix_puzzle_count_pieces (puzzle); i++)
    count += rubix_puzzle_get_piece (puzzle, i)->faces == piece->faces;
  return count;
}

/* A tip has the faces of the center under it, and lies farther out. */
static gboolean
is_tip (const RubixPuzzle *puzzle, const RubixPiece *piece)
{
  for (guint i = 0; i < rubix_puzzle_count_pieces (puzzle); i++) {
    const RubixPiece *other = rubix_puzzle_get_piece (puzzle, i);

    if (other->faces == piece->faces &&
        rubix_vector_length (other->position) < rubix_vector_length (piece->position))
      return TRUE;
  }
  return FALSE;
}

static Kind
classify (const RubixPuzzle *puzzle, guint index, gboolean has_centers, gboolean has_long_edges)
{
  const RubixPiece *piece = rubix_puzzle_get_piece (puzzle, index);

  if (piece->n_stickers == 1)
    return has_centers && rubix_puzzle_is_middle (puzzle, piece->stickers[0]) ? KIND_FIXED_CENTER
                                                                              : KIND_LOOSE_CENTER;
  if (piece->n_stickers == 2)
    return has_long_edges ? KIND_EDGE_PART : KIND_EDGE;
  if (count_alike (puzzle, piece) == 1)
    return KIND_CORNER;
  return is_tip (puzzle, piece) ? KIND_TIP : KIND_CORNER_CENTER;
}

static gboolean
find_long_edges (const RubixPuzzle *puzzle)
{
  for (guint i = 0; i < rubix_puzzle_count_pieces (puzzle); i++)
    if (rubix_puzzle_get_piece (puzzle, i)->n_stickers == 2)
      return count_alike (puzzle, rubix_puzzle_get_piece (puzzle, i)) > 1;
  return FALSE;
}

static void
kind_clear (gpointer data)
{
  rubix_marks_free (((RubixPieceKind *) data)->marks);
}

GArray *
rubix_piece_tour_list (const RubixPuzzle *puzzle)
{
  guint centers[RUBIX_MAX_FACES];
  const gboolean has_centers = rubix_puzzle_find_centers (puzzle, centers);
  const gboolean has_long_edges = find_long_edges (puzzle);
  GArray *kinds = g_array_new (FALSE, FALSE, sizeof (RubixPieceKind));

  g_array_set_clear_func (kinds, kind_clear);
  for (Kind kind = 0; kind < N_KINDS; kind++) {
    g_autofree guint8 *marked = g_malloc0 (rubix_puzzle_count_stickers (puzzle));
    RubixPieceKind found = { _ (words[kind].title), _ (words[kind].explanation) };

    for (guint i = 0; i < rubix_puzzle_count_pieces (puzzle); i++) {
      const RubixPiece *piece = rubix_puzzle_get_piece (puzzle, i);

      if (piece->n_stickers == 0 || classify (puzzle, i, has_centers, has_long_edges) != kind)
        continue;
      found.n_pieces++;
      for (guint j = 0; j < piece->n_stickers; j++)
        marked[piece->stickers[j]] = TRUE;
    }
    if (found.n_pieces > 0) {
      found.marks = rubix_marks_new (puzzle, marked);
      g_array_append_val (kinds, found);
    }
  }
  return kinds;
}
