#include "solve/cube/cube.h"

static guint8
pack (guint piece, guint orientation)
{
  return (guint8) (piece + orientation * RUBIX_ORIENTATION_UNIT);
}

RubixCube
rubix_cube_solved (void)
{
  RubixCube cube;

  for (guint8 i = 0; i < 16; i++)
    cube.edges[i] = cube.corners[i] = i;
  return cube;
}

RubixCube
rubix_cube_read (const RubixState *state)
{
  const RubixCubies cubies = rubix_cubies_read (state);
  RubixCube cube = rubix_cube_solved ();

  for (guint i = 0; i < RUBIX_N_EDGES; i++)
    cube.edges[i] = pack (cubies.edges[i], cubies.flips[i]);
  for (guint i = 0; i < RUBIX_N_CORNERS; i++)
    cube.corners[i] = pack (cubies.corners[i], cubies.twists[i]);
  return cube;
}

RubixCube
rubix_cube_invert (const RubixCube *self)
{
  RubixCube inverse = *self;

  for (guint i = 0; i < RUBIX_N_EDGES; i++)
    inverse.edges[self->edges[i] & RUBIX_PIECE_MASK] =
        pack (i, self->edges[i] / RUBIX_ORIENTATION_UNIT);
  for (guint i = 0; i < RUBIX_N_CORNERS; i++)
    inverse.corners[self->corners[i] & RUBIX_PIECE_MASK] =
        pack (i, (3U - self->corners[i] / RUBIX_ORIENTATION_UNIT) % 3);
  return inverse;
}

/* The last piece makes the total a whole turn. */
static void
set_orientations (guint8 *pieces, guint n, guint base, guint digits)
{
  guint total = 0;

  for (guint i = 0; i < n - 1; i++, digits /= base) {
    pieces[i] = pack (pieces[i] & RUBIX_PIECE_MASK, digits % base);
    total += digits % base;
  }
  pieces[n - 1] = pack (pieces[n - 1] & RUBIX_PIECE_MASK, (base - total % base) % base);
}

void
rubix_cube_set_twist (RubixCube *self, guint twist)
{
  set_orientations (self->corners, RUBIX_N_CORNERS, 3, twist);
}

void
rubix_cube_set_flip (RubixCube *self, guint flip)
{
  set_orientations (self->edges, RUBIX_N_EDGES, 2, flip);
}

/* Puts the last four of @n pieces in @places, and the others in the rest. */
static void
set_places (guint8 *pieces, guint n, guint places)
{
  guint next[2] = { 0, n - 4 };

  for (guint i = 0; i < n; i++)
    pieces[i] = pack (next[places >> i & 1]++, pieces[i] / RUBIX_ORIENTATION_UNIT);
}

void
rubix_cube_set_slice_places (RubixCube *self, guint places)
{
  set_places (self->edges, RUBIX_N_EDGES, places);
}

void
rubix_cube_set_bottom_places (RubixCube *self, guint places)
{
  set_places (self->corners, RUBIX_N_CORNERS, places);
}
