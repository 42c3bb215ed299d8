#include "solve/big-cube/bars.h"

#include "theory/orbits.h"

#define N_AXES 3

static guint
find_sticker (const RubixBars *self, guint piece)
{
  const guint side = self->length + 2 * self->depth + 2, bar = piece % RUBIX_N_BARS;
  guint row = self->depth, column = self->depth + 1 + piece / RUBIX_N_BARS;

  for (guint i = 0; i < bar % 4; i++) {
    const guint next_row = column;

    column = side - 1 - row;
    row = next_row;
  }
  return (bar / 4 * side + row) * side + column;
}

static guint
find_puzzle_piece (const RubixBars *self, guint piece)
{
  return rubix_puzzle_get_sticker (self->puzzle, find_sticker (self, piece))->piece;
}

/* The pieces at one position are an orbit, with a point for each bar. */
static void
follow_rotations (RubixBars *self)
{
  g_autoptr (RubixOrbits) orbits = rubix_orbits_get (self->puzzle);
  const RubixOrbit *orbit = NULL;
  guint points[RUBIX_N_BARS];
  guint8 bars[RUBIX_N_BARS];

  for (guint8 bar = 0; bar < RUBIX_N_BARS; bar++) {
    orbit = rubix_orbits_locate (orbits, find_puzzle_piece (self, bar), &points[bar]);
    bars[points[bar]] = bar;
  }
  for (guint axis = 0; axis < N_AXES; axis++)
    for (guint bar = 0; bar < RUBIX_N_BARS; bar++)
      for (guint quarters = 0, point = points[bar]; quarters < 4; quarters++) {
        self->rotated[axis][quarters][bar] = bars[point];
        point = orbit->rotated[axis * RUBIX_N_BARS + point];
      }
}

void
rubix_bars_init (RubixBars *self, const RubixPuzzle *cube, guint depth)
{
  self->puzzle = cube;
  self->depth = depth;
  self->length = rubix_puzzle_count_most_layers (cube) - 2 * depth - 2;
  self->n_pieces = self->length * RUBIX_N_BARS;
  for (guint axis = 0; axis < N_AXES; axis++)
    for (guint piece = 0; piece < self->n_pieces; piece++)
      self->layers[axis][piece] =
          (guint8) rubix_puzzle_get_layer (cube, find_puzzle_piece (self, piece), axis);
  follow_rotations (self);
}

guint8
rubix_bars_get_color (const RubixBars *self, const RubixState *state, guint piece)
{
  return (guint8) rubix_state_get_color (state, find_sticker (self, piece));
}
