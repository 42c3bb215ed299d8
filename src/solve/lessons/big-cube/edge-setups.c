#include "solve/lessons/big-cube/edge-setups.h"

#include "engine/shapes/cuboid/cuboid.h"

#define N_FACELETS 54
#define N_TURNS 18
#define UNREACHED G_MAXUINT8

struct RubixEdgeSetups {
  RubixMove turns[N_TURNS];
  RubixFaceletMap maps[N_TURNS];
  guint8 distances[N_FACELETS][N_FACELETS];
};

/* A breadth-first search from the goal. */
static void
measure_distances (RubixEdgeSetups *self, guint8 first, guint8 second)
{
  guint8 queue[N_FACELETS * N_FACELETS][2] = { { first, second } };

  memset (self->distances, UNREACHED, sizeof self->distances);
  self->distances[first][second] = 0;
  for (guint head = 0, tail = 1; head < tail; head++)
    for (guint turn = 0; turn < N_TURNS; turn++) {
      const guint8 a = self->maps[turn].images[queue[head][0]];
      const guint8 b = self->maps[turn].images[queue[head][1]];

      if (self->distances[a][b] != UNREACHED)
        continue;
      self->distances[a][b] = (guint8) (self->distances[queue[head][0]][queue[head][1]] + 1);
      queue[tail][0] = a;
      queue[tail++][1] = b;
    }
}

RubixEdgeSetups *
rubix_edge_setups_new (const RubixFacelets *facelets, const char *first, const char *second)
{
  static const char handiest_first[] = "RLUFDB";
  RubixEdgeSetups *self = g_new (RubixEdgeSetups, 1);

  for (guint turn = 0; turn < N_TURNS; turn++) {
    g_autoptr (RubixAlgorithm) alone = rubix_algorithm_new ();

    self->turns[turn] = rubix_cuboid_face_turn (
        facelets->puzzle, rubix_cuboid_find_face (handiest_first[turn / 3]), 1 + (int) turn % 3);
    rubix_algorithm_append (alone, self->turns[turn]);
    self->maps[turn] = rubix_facelets_follow (facelets, alone);
  }
  measure_distances (self, (guint8) rubix_facelets_find (facelets, first),
                     (guint8) rubix_facelets_find (facelets, second));
  return self;
}

void
rubix_edge_setups_free (RubixEdgeSetups *self)
{
  g_free (self);
}

guint
rubix_edge_setups_count (const RubixEdgeSetups *self, guint first, guint second)
{
  return self->distances[first][second];
}

RubixAlgorithm *
rubix_edge_setups_find (const RubixEdgeSetups *self, guint first, guint second,
                        RubixFaceletMap *map)
{
  RubixAlgorithm *moves = rubix_algorithm_new ();
  RubixFaceletMap so_far = { 0 };

  for (guint8 facelet = 0; facelet < N_FACELETS; facelet++)
    so_far.images[facelet] = facelet;
  for (guint left = self->distances[first][second]; left > 0; left--) {
    const guint a = so_far.images[first], b = so_far.images[second];
    guint turn = 0;

    while (self->distances[self->maps[turn].images[a]][self->maps[turn].images[b]] >= left)
      turn++;
    rubix_algorithm_append (moves, self->turns[turn]);
    for (guint facelet = 0; facelet < N_FACELETS; facelet++)
      so_far.images[facelet] = self->maps[turn].images[so_far.images[facelet]];
  }
  if (map != NULL)
    *map = so_far;
  return moves;
}
