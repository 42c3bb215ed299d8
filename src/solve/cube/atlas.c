/* A grip is itself a permutation of the places, so a cube looks in it as its conjugate does. Only
 * the turn of U is written out, and the others are that turn seen in other grips. */

#include "solve/cube/atlas.h"

static char
get_real_letter (guint grip, char letter)
{
  return RUBIX_CUBOID_LETTERS[rubix_symmetry_get_face (grip, rubix_cuboid_find_face (letter))];
}

/* The real place that @grip calls @name, turned so that the sides which they measure on agree. */
static guint8
find_real_place (const char *const *places, const char *name, guint grip)
{
  const guint n_sides = (guint) strlen (name);

  for (guint place = 0;; place++) {
    const char *first = strchr (places[place], get_real_letter (grip, name[0]));
    gboolean matches = first != NULL;

    for (guint i = 1; i < n_sides; i++)
      matches = matches && strchr (places[place], get_real_letter (grip, name[i])) != NULL;
    if (matches)
      return (guint8) (place +
                       (n_sides - (guint) (first - places[place])) % n_sides * RUBIX_CUBE_TURNED);
  }
}

static void
add_grip (RubixAtlas *self, guint grip)
{
  RubixCube *cube = &self->grips[grip];

  *cube = self->solved;
  for (gsize i = 0; i < RUBIX_N_CORNERS; i++)
    cube->corners[i] = find_real_place (rubix_corner_places, rubix_corner_places[i], grip);
  for (gsize i = 0; i < RUBIX_N_EDGES; i++)
    cube->edges[i] = find_real_place (rubix_edge_places, rubix_edge_places[i], grip);
  self->inverse_grips[grip] = rubix_cube_invert (cube);

  for (guint seen = 0; seen < RUBIX_N_TURNS; seen++) {
    const guint turn = 3 * rubix_symmetry_get_face (grip, (RubixCuboidFace) (seen / 3)) + seen % 3;
    const guint real = rubix_symmetry_is_mirrored (grip) ? rubix_turn_invert (turn) : turn;

    self->real_turns[grip][seen] = (guint8) real;
    self->seen_turns[grip][real] = (guint8) seen;
  }
}

static void
add_turns (RubixAtlas *self)
{
  RubixCube quarter = self->solved, turned = self->solved;

  for (guint i = 0; i < 4; i++)
    quarter.corners[i] = quarter.edges[i] = (guint8) ((i + 3) % 4);
  for (guint turn = 0; turn < 3; turn++) {
    turned = rubix_cube_multiply (&turned, &quarter);
    for (guint grip = 0; grip < RUBIX_N_SYMMETRIES; grip++)
      self->turns[self->seen_turns[grip][turn]] = rubix_atlas_regrip (self, &turned, grip);
  }
}

static gpointer
build (gpointer data)
{
  RubixAtlas *self = data;
  guint16 rank = 0;

  self->solved = rubix_cube_solved ();
  for (guint grip = 0; grip < RUBIX_N_SYMMETRIES; grip++)
    add_grip (self, grip);
  add_turns (self);
  for (guint places = 0; places < G_N_ELEMENTS (self->ranks); places++)
    if (__builtin_popcount (places) == 4) {
      self->places[rank] = (guint16) places;
      self->ranks[places] = rank++;
    }
  return self;
}

const RubixAtlas *
rubix_atlas_get (void)
{
  static GOnce once = G_ONCE_INIT;
  static RubixAtlas atlas;

  return g_once (&once, build, &atlas);
}

RubixCube
rubix_atlas_regrip (const RubixAtlas *self, const RubixCube *cube, guint grip)
{
  const RubixCube renamed = rubix_cube_multiply (&self->inverse_grips[grip], cube);
  RubixCube seen = rubix_cube_multiply (&renamed, &self->grips[grip]);

  /* In a mirror, corners are twisted the other way. */
  if (rubix_symmetry_is_mirrored (grip))
    for (guint i = 0; i < RUBIX_N_CORNERS; i++)
      seen.corners[i] ^= seen.corners[i] >= RUBIX_CUBE_TURNED ? 3 * RUBIX_CUBE_TURNED : 0;
  return seen;
}

/* Where the first edge goes rules out most grips, without the rest of the work. */
static gboolean
may_show (const RubixAtlas *self, const RubixCube *cube, const RubixCube *image, guint grip)
{
  const guint8 *places = self->grips[grip].edges;

  return ((cube->edges[places[0] & RUBIX_CUBE_PIECE] ^ places[image->edges[0] & RUBIX_CUBE_PIECE]) &
          RUBIX_CUBE_PIECE) == 0;
}

RubixSymmetries
rubix_atlas_find_grips (const RubixAtlas *self, const RubixCube *cube, const RubixCube *image,
                        guint n_grips)
{
  RubixSymmetries found = 0;

  for (guint grip = 0; grip < n_grips; grip++)
    if (may_show (self, cube, image, grip)) {
      const RubixCube seen = rubix_atlas_regrip (self, cube, grip);

      found |= (RubixSymmetries) rubix_cube_equal (&seen, image) << grip;
    }
  return found;
}

RubixSymmetries
rubix_atlas_narrow (const RubixAtlas *self, RubixSymmetries symmetries, guint turn)
{
  RubixSymmetries remaining = 0;

  for (; symmetries != 0; symmetries &= symmetries - 1) {
    const int grip = __builtin_ctzll (symmetries);

    if (self->real_turns[grip][turn] < turn)
      return 0;
    remaining |= (RubixSymmetries) (self->real_turns[grip][turn] == turn) << grip;
  }
  return remaining;
}
