#include "solve/cube/turns.h"

#include "engine/shapes/cuboid/cuboid.h"

void
rubix_path_append (RubixPath *self, guint turn)
{
  const guint face = turn / 3;

  for (guint i = self->length; i-- > 0 && self->turns[i] / 3U % 3 == face % 3;) {
    const guint quarters = (self->turns[i] % 3U + 1 + turn % 3 + 1) % 4;

    if (self->turns[i] / 3U != face)
      continue;
    if (quarters == 0)
      self->turns[i] = self->turns[--self->length];
    else
      self->turns[i] = (guint8) (3 * face + quarters - 1);
    return;
  }
  g_return_if_fail (self->length < RUBIX_MAX_PATH);
  self->turns[self->length++] = (guint8) turn;
}

RubixAlgorithm *
rubix_path_to_algorithm (const RubixPath *self, guint from, guint to, const RubixPuzzle *puzzle)
{
  RubixAlgorithm *moves = rubix_algorithm_new ();

  for (guint i = from; i < to; i++)
    rubix_algorithm_append (moves,
                            rubix_cuboid_face_turn (puzzle, (RubixCuboidFace) (self->turns[i] / 3),
                                                    self->turns[i] % 3 + 1));
  return moves;
}
