#include "solve/lessons/big-cube/wings.h"

#include "solve/lessons/big-cube/grid.h"

/* The stickers of the piece at @column of a facelet's edge, with the facelet's own first. */
static void
find_stickers (const RubixFacelets *facelets, guint facelet, guint column, guint stickers[2])
{
  const RubixPuzzle *puzzle = facelets->puzzle;
  const guint near = facelets->all[facelet].face;
  const guint far = (guint) g_bit_nth_lsf (facelets->all[facelet].faces & ~(1U << near), -1);
  const RubixVector up = rubix_cube_get_normal (puzzle, far);
  const RubixVector right = rubix_vector_cross (up, rubix_cube_get_normal (puzzle, near));

  stickers[0] = rubix_grid_get_sticker (rubix_grid_new (puzzle, near, right), puzzle,
                                        (RubixCell){ 0, column });
  stickers[1] =
      rubix_puzzle_find_sticker (puzzle, rubix_puzzle_get_sticker (puzzle, stickers[0])->piece, up);
}

static RubixEdgeColors
read_colors (const RubixFacelets *facelets, const RubixState *state, guint facelet, guint column)
{
  guint stickers[2];

  find_stickers (facelets, facelet, column, stickers);
  return (RubixEdgeColors){ rubix_state_get_color (state, stickers[0]),
                            rubix_state_get_color (state, stickers[1]) };
}

RubixWings
rubix_wings_read (const RubixFacelets *facelets, const RubixState *state, guint depth)
{
  const guint middle = rubix_cube_get_size (facelets->puzzle) / 2;
  RubixWings self = { facelets, depth };
  guint n = 0;

  for (guint facelet = 0; facelet < facelets->n; facelet++) {
    if (__builtin_popcount (facelets->all[facelet].faces) != 2)
      continue;
    self.all[n] = (RubixWing){
      .facelet = facelet,
      .shown = read_colors (facelets, state, facelet, depth),
      .core = read_colors (facelets, state, facelet, middle),
    };
    for (guint i = 0; i < n; i++)
      if (facelets->all[self.all[i].facelet].faces == facelets->all[facelet].faces) {
        self.all[i].other = n;
        self.all[n].other = i;
      }
    n++;
  }
  return self;
}

guint
rubix_wings_count_joined (const RubixWings *self)
{
  guint n = 0;

  for (guint i = 0; i < RUBIX_N_WINGS; i++)
    n += (guint) rubix_wing_is_joined (&self->all[i]);
  return n;
}

static void
mark_piece (const RubixWings *self, guint wing, guint column, guint8 *marked)
{
  guint stickers[2];

  find_stickers (self->facelets, self->all[wing].facelet, column, stickers);
  marked[stickers[0]] = marked[stickers[1]] = TRUE;
}

void
rubix_wings_mark (const RubixWings *self, guint wing, guint8 *marked)
{
  mark_piece (self, wing, self->depth, marked);
}

void
rubix_wings_mark_core (const RubixWings *self, guint wing, guint8 *marked)
{
  const guint size = rubix_cube_get_size (self->facelets->puzzle);
  const RubixWing *other = &self->all[self->all[wing].other];

  mark_piece (self, wing, size / 2, marked);
  for (guint column = self->depth + 1; column < size - 1 - self->depth; column++)
    mark_piece (self, wing, column, marked);
  if (rubix_wing_is_joined (other))
    rubix_wings_mark (self, self->all[wing].other, marked);
}
