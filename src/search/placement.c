#include "search/placement.h"

#define VACANT G_MAXUINT8

typedef struct {
  const guint64 *choices;
  guint n;
  GRand *random;
  guint8 *occupants;
  guint64 tried; /* places */
} Matching;

/* Kuhn's algorithm: a piece takes a vacant place, or one whose occupant can move on. */
static gboolean
seat (Matching *matching, guint piece)
{
  const guint first =
      matching->random != NULL ? g_rand_int (matching->random) % matching->n : piece;

  for (guint i = 0; i < matching->n; i++) {
    const guint place = (first + i) % matching->n;

    if (((matching->choices[piece] & ~matching->tried) >> place & 1) == 0)
      continue;
    matching->tried |= (guint64) 1 << place;
    if (matching->occupants[place] == VACANT || seat (matching, matching->occupants[place])) {
      matching->occupants[place] = (guint8) piece;
      return TRUE;
    }
  }
  return FALSE;
}

gboolean
rubix_match_places (const guint64 *choices, guint n, GRand *random, guint8 *occupants)
{
  memset (occupants, VACANT, n);
  for (guint piece = 0; piece < n; piece++)
    if (!seat (&(Matching){ choices, n, random, occupants }, piece))
      return FALSE;
  return TRUE;
}

guint64
rubix_orbit_get_places (const RubixOrbit *orbit, RubixPointSet points)
{
  guint64 places = 0;

  for (; points != 0; points &= points - 1)
    places |= (guint64) 1 << rubix_point_set_get_first (points) / orbit->n_orientations;
  return places;
}

gboolean
rubix_pattern_ignores (const RubixFaceSet *pattern, const RubixOrbit *orbit, guint point)
{
  for (guint i = 0; i < orbit->n_stickers; i++)
    if (pattern[rubix_orbit_get_stickers (orbit, point)[i]] != RUBIX_ANY_FACE)
      return FALSE;
  return TRUE;
}

/* The homes of the pieces that fit at @point. */
static RubixPointSet
list_fitting (const RubixOrbit *orbit, guint point, const RubixFaceSet *pattern)
{
  RubixPointSet homes = ((RubixPointSet) 1 << orbit->n_points) - 1;

  for (guint i = 0; i < orbit->n_stickers; i++) {
    RubixFaceSet faces = pattern[rubix_orbit_get_stickers (orbit, point)[i]];
    RubixPointSet showing = 0;

    if (faces == RUBIX_ANY_FACE)
      continue;
    for (; faces != 0; faces &= faces - 1)
      showing |= orbit->on_face[(guint) __builtin_ctz (faces) * orbit->n_stickers + i];
    homes &= showing;
  }
  return homes;
}

/* A piece can take a place if its occupant can make way, by a chain of such moves that ends in the
 * place that the piece leaves. */
static void
drop_unusable (guint64 *choices, const guint8 *occupants, guint n)
{
  guint64 onward[RUBIX_MAX_ORBIT] = { 0 }; /* [place]: where such chains from it lead */

  for (guint place = 0; place < n; place++)
    onward[place] = choices[occupants[place]];
  for (guint via = 0; via < n; via++)
    for (guint place = 0; place < n; place++)
      if (onward[place] >> via & 1)
        onward[place] |= onward[via];
  for (guint left = 0; left < n; left++)
    for (guint place = 0; place < n; place++)
      if ((onward[place] >> left & 1) == 0)
        choices[occupants[left]] &= ~((guint64) 1 << place);
}

gboolean
rubix_placement_init (RubixPlacement *self, const RubixOrbit *orbit, const RubixFaceSet *pattern)
{
  const guint n_orientations = orbit->n_orientations;
  guint64 choices[RUBIX_MAX_ORBIT] = { 0 };
  guint8 occupants[RUBIX_MAX_ORBIT];

  *self = (RubixPlacement){ { 0 } };
  for (guint point = 0; point < orbit->n_points; point++)
    for (RubixPointSet homes = list_fitting (orbit, point, pattern); homes != 0;
         homes &= homes - 1) {
      const guint home = (guint) __builtin_ctzll (homes);

      self->targets[home] |= (RubixPointSet) 1 << point;
      choices[home / n_orientations] |= (guint64) 1 << point / n_orientations;
    }
  if (!rubix_match_places (choices, orbit->n_places, NULL, occupants))
    return FALSE;
  drop_unusable (choices, occupants, orbit->n_places);
  for (guint home = 0; home < orbit->n_points; home++)
    for (guint place = 0; place < orbit->n_places; place++)
      if ((choices[home / n_orientations] >> place & 1) == 0)
        self->targets[home] &= ~rubix_orbit_get_place_points (orbit, place * n_orientations);
  return TRUE;
}
