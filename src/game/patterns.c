#include "game/patterns.h"

#include <glib/gi18n.h>

#include "engine/shapes/cuboid/cuboid.h"
#include "notation/parse.h"

const RubixPattern rubix_patterns[] = {
  { N_ ("Checkerboard"), "R2 L2 U2 D2 F2 B2" },
  { N_ ("Six spots"), "U D' R L' F B' U D'" },
  { N_ ("Four spots"), "F2 B2 U D' R2 L2 U D'" },
  { N_ ("Cube in a cube"), "F L F U' R U F2 L2 U' L' B D' B' L2 U" },
  { N_ ("Three cubes"), "U' L' U' F' R2 B' R F U B2 U B' L U' F U R F'" },
  { N_ ("Superflip"), "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2" },
  { N_ ("Stripes"), "F U F R L2 B D' R D2 L D' B R2 L F U F" },
  { N_ ("Crosses"), "U F B' L2 U2 L2 F' B U2 L2 U" },
  { N_ ("Anaconda"), "L U B' U' R L' B R' F B' D R D' F'" },
  { NULL },
};

gboolean
rubix_patterns_apply_to (const RubixPuzzle *puzzle)
{
  const guint size = rubix_puzzle_count_most_layers (puzzle);

  return size >= 3 && rubix_cuboid_has_size (puzzle, size, size, size);
}

RubixAlgorithm *
rubix_pattern_get_moves (const RubixPattern *self, const RubixPuzzle *cube)
{
  const guint size = rubix_puzzle_count_most_layers (cube), depth = (size + 1) / 3;
  g_autoptr (RubixAlgorithm) outer = rubix_algorithm_parse (cube, self->moves, NULL);
  RubixAlgorithm *moves = rubix_algorithm_new ();

  for (guint i = 0; i < rubix_algorithm_get_length (outer); i++) {
    RubixMove move = rubix_algorithm_get_move (outer, i);

    if (move.first == 0)
      move.last = (guint8) (depth - 1);
    else
      move.first = (guint8) (size - depth);
    rubix_algorithm_append (moves, move);
  }
  return moves;
}
