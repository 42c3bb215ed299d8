#include "theory/cubies.h"

#include "theory/orbits.h"

const char *const rubix_corner_places[] = { "URF", "UFL", "ULB", "UBR", "DFR",
                                            "DLF", "DBL", "DRB", NULL };
const char *const rubix_edge_places[] = { "UR", "UF", "UL", "UB", "DR", "DF", "DL",
                                          "DB", "FR", "FL", "BL", "BR", NULL };

/* The low three bits of a symmetry each swap two opposite faces, and the next swaps the axes of R
 * and F. The rest count thirds of a turn about the URF corner, which take U to R to F. */
RubixCuboidFace
rubix_symmetry_get_face (guint symmetry, RubixCuboidFace face)
{
  const guint side = (face / 3) ^ (symmetry >> face % 3 & 1);
  const guint axis = (symmetry & 8) != 0 ? (3 - face % 3) % 3 : face % 3;

  return (RubixCuboidFace) (3 * side + (axis + symmetry / RUBIX_SYMMETRIES_PER_AXIS) % 3);
}

/* Each swap is a reflection. */
gboolean
rubix_symmetry_is_mirrored (guint symmetry)
{
  return ((symmetry ^ symmetry >> 1 ^ symmetry >> 2 ^ symmetry >> 3) & 1) != 0;
}

guint32
rubix_place_name_get_faces (const char *name)
{
  guint32 faces = 0;

  for (; g_ascii_isalpha (*name); name++)
    faces |= 1U << rubix_cuboid_find_face (*name);
  return faces;
}

/* Renumbers the places of @orbit in the order of @names. */
static gboolean
read_orbit (const RubixOrbit *orbit, const char *const *names, const guint8 *colors,
            const RubixScheme *scheme, guint8 *pieces, guint8 *orientations)
{
  const guint n = orbit->n_orientations;
  guint8 numbers[RUBIX_N_EDGES] = { 0 };

  for (guint8 i = 0; names[i] != NULL; i++) {
    const guint32 faces = rubix_place_name_get_faces (names[i]);

    for (guint place = 0; place < orbit->n_places; place++)
      if (orbit->faces[place] == faces)
        numbers[place] = i;
  }
  for (guint place = 0; place < orbit->n_places; place++) {
    const guint home =
        rubix_point_set_get_first (rubix_orbit_match (orbit, place * n, colors, scheme));

    if (home == RUBIX_NO_HOME)
      return FALSE;
    pieces[numbers[place]] = numbers[home / n];
    /* A piece is twisted as far clockwise as its way home twists it counterclockwise. */
    orientations[numbers[place]] = (guint8) ((n - home % n) % n);
  }
  return TRUE;
}

gboolean
rubix_cubies_apply_to (const RubixPuzzle *puzzle)
{
  return rubix_cuboid_has_size (puzzle, 3, 3, 3);
}

gboolean
rubix_cubies_identify (RubixCubies *self, const RubixState *state, const RubixScheme *scheme)
{
  g_autoptr (RubixOrbits) orbits = rubix_orbits_get (rubix_state_get_puzzle (state));
  g_autofree guint8 *colors = rubix_state_dup_colors (state);

  /* The first sticker of a face is on a corner, and the second on an edge. */
  return read_orbit (rubix_orbits_get_orbit (orbits, 0), rubix_corner_places, colors, scheme,
                     self->corners, self->twists) &&
         read_orbit (rubix_orbits_get_orbit (orbits, 1), rubix_edge_places, colors, scheme,
                     self->edges, self->flips);
}

RubixCubies
rubix_cubies_read (const RubixState *state)
{
  RubixCubies self = { { 0 } };
  RubixScheme scheme;

  rubix_scheme_read_centers (state, &scheme);
  rubix_cubies_identify (&self, state, &scheme);
  return self;
}

gboolean
rubix_cubies_are_odd (const RubixCubies *self)
{
  return rubix_sequence_is_odd (self->corners, RUBIX_N_CORNERS);
}
