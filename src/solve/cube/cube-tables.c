/* A symmetry is itself a permutation of the places, so applying one to a cube is a conjugation.
 * Only the turn of U is written out, and the other turns are its conjugates. */

#include "solve/cube/cube-tables.h"

static char
get_real_letter (guint symmetry, char letter)
{
  return RUBIX_CUBOID_LETTERS[rubix_symmetry_get_face (symmetry, rubix_cuboid_find_face (letter))];
}

/* The place that @symmetry maps to @name, with the orientation that makes their first faces agree.
 */
static guint8
find_real_place (const char *const *places, const char *name, guint symmetry)
{
  const guint n_sides = (guint) strlen (name);

  for (guint place = 0;; place++) {
    const char *first = strchr (places[place], get_real_letter (symmetry, name[0]));
    gboolean matches = first != NULL;

    for (guint i = 1; i < n_sides; i++)
      matches = matches && strchr (places[place], get_real_letter (symmetry, name[i])) != NULL;
    if (matches)
      return (guint8) (place + (n_sides - (guint) (first - places[place])) % n_sides *
                                   RUBIX_ORIENTATION_UNIT);
  }
}

static void
add_symmetry (RubixCubeTables *self, guint symmetry)
{
  RubixCube *cube = &self->symmetries[symmetry];

  *cube = self->solved;
  for (gsize i = 0; i < RUBIX_N_CORNERS; i++)
    cube->corners[i] = find_real_place (rubix_corner_places, rubix_corner_places[i], symmetry);
  for (gsize i = 0; i < RUBIX_N_EDGES; i++)
    cube->edges[i] = find_real_place (rubix_edge_places, rubix_edge_places[i], symmetry);
  self->inverse_symmetries[symmetry] = rubix_cube_invert (cube);

  for (guint seen = 0; seen < RUBIX_N_TURNS; seen++) {
    const guint turn =
        3 * rubix_symmetry_get_face (symmetry, (RubixCuboidFace) (seen / 3)) + seen % 3;
    const guint real = rubix_symmetry_is_mirrored (symmetry) ? rubix_turn_invert (turn) : turn;

    self->real_turns[symmetry][seen] = (guint8) real;
    self->seen_turns[symmetry][real] = (guint8) seen;
  }
}

static void
add_turns (RubixCubeTables *self)
{
  RubixCube quarter = self->solved, turned = self->solved;

  for (guint i = 0; i < 4; i++)
    quarter.corners[i] = quarter.edges[i] = (guint8) ((i + 3) % 4);
  for (guint turn = 0; turn < 3; turn++) {
    turned = rubix_cube_multiply (&turned, &quarter);
    for (guint symmetry = 0; symmetry < RUBIX_N_SYMMETRIES; symmetry++)
      self->turns[self->seen_turns[symmetry][turn]] =
          rubix_cube_tables_conjugate (self, &turned, symmetry);
  }
}

static gpointer
build (gpointer data)
{
  RubixCubeTables *self = data;
  guint16 rank = 0;

  self->solved = rubix_cube_solved ();
  for (guint symmetry = 0; symmetry < RUBIX_N_SYMMETRIES; symmetry++)
    add_symmetry (self, symmetry);
  add_turns (self);
  for (guint places = 0; places < G_N_ELEMENTS (self->ranks); places++)
    if (__builtin_popcount (places) == 4) {
      self->places[rank] = (guint16) places;
      self->ranks[places] = rank++;
    }
  return self;
}

const RubixCubeTables *
rubix_cube_tables_get (void)
{
  static GOnce once = G_ONCE_INIT;
  static RubixCubeTables cube_tables;

  return g_once (&once, build, &cube_tables);
}

RubixCube
rubix_cube_tables_conjugate (const RubixCubeTables *self, const RubixCube *cube, guint symmetry)
{
  const RubixCube renamed = rubix_cube_multiply (&self->inverse_symmetries[symmetry], cube);
  RubixCube seen = rubix_cube_multiply (&renamed, &self->symmetries[symmetry]);

  /* In a mirror, corners are twisted the other way. */
  if (rubix_symmetry_is_mirrored (symmetry))
    for (guint i = 0; i < RUBIX_N_CORNERS; i++)
      seen.corners[i] ^= seen.corners[i] >= RUBIX_ORIENTATION_UNIT ? 3 * RUBIX_ORIENTATION_UNIT : 0;
  return seen;
}

/* A quick test on the first edge, which rules out most symmetries. */
static gboolean
may_conjugate_to (const RubixCubeTables *self, const RubixCube *cube, const RubixCube *image,
                  guint symmetry)
{
  const guint8 *places = self->symmetries[symmetry].edges;

  return ((cube->edges[places[0] & RUBIX_PIECE_MASK] ^ places[image->edges[0] & RUBIX_PIECE_MASK]) &
          RUBIX_PIECE_MASK) == 0;
}

RubixSymmetrySet
rubix_cube_tables_find_symmetries (const RubixCubeTables *self, const RubixCube *cube,
                                   const RubixCube *image, guint n_symmetries)
{
  RubixSymmetrySet found = 0;

  for (guint symmetry = 0; symmetry < n_symmetries; symmetry++)
    if (may_conjugate_to (self, cube, image, symmetry)) {
      const RubixCube seen = rubix_cube_tables_conjugate (self, cube, symmetry);

      found |= (RubixSymmetrySet) rubix_cube_equal (&seen, image) << symmetry;
    }
  return found;
}

RubixSymmetrySet
rubix_cube_tables_narrow_symmetries (const RubixCubeTables *self, RubixSymmetrySet symmetries,
                                     guint turn)
{
  RubixSymmetrySet remaining = 0;

  for (; symmetries != 0; symmetries &= symmetries - 1) {
    const int symmetry = __builtin_ctzll (symmetries);

    if (self->real_turns[symmetry][turn] < turn)
      return 0;
    remaining |= (RubixSymmetrySet) (self->real_turns[symmetry][turn] == turn) << symmetry;
  }
  return remaining;
}
