#include "theory/bad-edges.h"

#include "engine/shapes/cuboid/cuboid.h"
#include "theory/scheme.h"

const char *
rubix_edge_axis_get_name (guint axis)
{
  static const char *const names[RUBIX_N_EDGE_AXES] = { "FB", "RL", "UD" };

  return names[axis];
}

gboolean
rubix_bad_edges_apply_to (const RubixPuzzle *puzzle)
{
  return rubix_cuboid_has_size (puzzle, 3, 3, 3);
}

/* Ranks the three pairs of faces with that of @axis in the middle. Turns of the other two pairs
 * never change which of an edge's stickers is on the higher face. */
static guint
rank_face (guint face, guint axis)
{
  return (face + axis + 2) % 3;
}

gboolean
rubix_is_bad_edge (const RubixState *state, guint piece, guint axis)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);
  const RubixPiece *edge = rubix_puzzle_get_piece (puzzle, piece);
  guint places[2], homes[2];
  RubixScheme scheme;

  if (edge->n_stickers != 2)
    return FALSE;
  rubix_scheme_read_centers (state, &scheme);
  for (guint i = 0; i < 2; i++) {
    places[i] = rank_face (rubix_puzzle_get_sticker (puzzle, edge->stickers[i])->face, axis);
    homes[i] = rank_face (scheme.faces[rubix_state_get_color (state, edge->stickers[i])], axis);
  }
  return (places[0] < places[1]) != (homes[0] < homes[1]);
}
