#include "solve/cubies.h"

#include <glib/gi18n.h>

#include "engine/error.h"
#include "engine/scheme.h"

const char *const rubix_corner_places[] = { "URF", "UFL", "ULB", "UBR", "DFR",
                                            "DLF", "DBL", "DRB", NULL };
const char *const rubix_edge_places[] = { "UR", "UF", "UL", "UB", "DR", "DF", "DL",
                                          "DB", "FR", "FL", "BL", "BR", NULL };

static const char face_letters[] = "URFDLB";

/* The low three bits of a grip each swap two opposite faces, and the next swaps the axes of R and
 * F. The rest count thirds of a turn about the URF corner, which take U to R to F. */
RubixCuboidFace
rubix_grip_get_face (guint grip, RubixCuboidFace face)
{
  const guint side = (face / 3) ^ (grip >> face % 3 & 1);
  const guint axis = (grip & 8) != 0 ? (3 - face % 3) % 3 : face % 3;

  return (RubixCuboidFace) (3 * side + (axis + grip / RUBIX_GRIPS_PER_AXIS) % 3);
}

/* Each swap is a reflection. */
gboolean
rubix_grip_is_mirrored (guint grip)
{
  return ((grip ^ grip >> 1 ^ grip >> 2 ^ grip >> 3) & 1) != 0;
}

typedef struct {
  const RubixState *state;
  guint grip;
  char letters[RUBIX_CUBOID_N_FACES]; /* of the face where each color belongs */
} Reader;

static const RubixFace *
face_called (const Reader *reader, char letter)
{
  const RubixCuboidFace face = (RubixCuboidFace) (strchr (face_letters, letter) - face_letters);

  return rubix_puzzle_get_face (rubix_state_get_puzzle (reader->state),
                                rubix_grip_get_face (reader->grip, face));
}

/* The color on face @side of the piece that touches all the faces in @place. */
static guint
color_at (const Reader *reader, const char *place, char side)
{
  const RubixFace *face = face_called (reader, side);
  RubixVector position = { 0, 0, 0 };
  long row, column;

  for (const char *letter = place; *letter != '\0'; letter++)
    position = rubix_vector_add (position, face_called (reader, *letter)->normal);
  row = 1 + lround (rubix_vector_dot (position, face->down));
  column = 1 + lround (rubix_vector_dot (position, face->right));
  return rubix_state_get_color (reader->state, face->first_sticker + (guint) (3 * row + column));
}

static gboolean
identify (const Reader *reader, const char *const *names, const char *place, guint8 *piece,
          guint8 *orientation)
{
  const gsize n_sides = strlen (place);
  char shown[7] = { 0 };

  /* Written twice over, the colors hold the piece's name at the offset of its orientation. */
  for (gsize i = 0; i < n_sides; i++)
    shown[i] = shown[i + n_sides] = reader->letters[color_at (reader, place, place[i])];
  for (guint8 i = 0; names[i] != NULL; i++) {
    const char *found = strstr (shown, names[i]);

    if (found != NULL) {
      *piece = i;
      *orientation = (guint8) (found - shown);
      return TRUE;
    }
  }
  return FALSE;
}

static gboolean
read_pieces (const Reader *reader, RubixCubies *cubies)
{
  for (guint i = 0; i < RUBIX_N_CORNERS; i++)
    if (!identify (reader, rubix_corner_places, rubix_corner_places[i], &cubies->corners[i],
                   &cubies->twists[i]))
      return FALSE;
  for (guint i = 0; i < RUBIX_N_EDGES; i++)
    if (!identify (reader, rubix_edge_places, rubix_edge_places[i], &cubies->edges[i],
                   &cubies->flips[i]))
      return FALSE;
  return TRUE;
}

static guint
sum (const guint8 *values, guint n)
{
  guint total = 0;

  for (guint i = 0; i < n; i++)
    total += values[i];
  return total;
}

static gboolean
is_odd (const guint8 *permutation, guint n)
{
  guint inversions = 0;

  for (guint i = 0; i < n; i++)
    for (guint j = 0; j < i; j++)
      inversions += permutation[j] > permutation[i];
  return inversions % 2 == 1;
}

/* Twist and flip add up the same wherever the centers are, so the corners' scheme will do. */
static gboolean
check_orientations (const RubixState *state, GError **error)
{
  const RubixScheme scheme = rubix_scheme_deduce (state);
  Reader reader = { .state = state };
  RubixCubies cubies = { 0 };

  if (!rubix_scheme_check_pieces (&scheme, state, error))
    return FALSE;
  for (guint color = 0; color < RUBIX_CUBOID_N_FACES; color++)
    reader.letters[color] = face_letters[scheme.faces[color]];
  read_pieces (&reader, &cubies);

  if (sum (cubies.twists, RUBIX_N_CORNERS) % 3 != 0)
    return rubix_refuse (error, RUBIX_ERROR_TWIST,
                         _ ("A corner is twisted, which no turns can do"));
  if (sum (cubies.flips, RUBIX_N_EDGES) % 2 != 0)
    return rubix_refuse (error, RUBIX_ERROR_FLIP, _ ("An edge is flipped, which no turns can do"));
  return TRUE;
}

static gboolean
read_by_centers (const RubixState *state, guint grip, RubixCubies *cubies)
{
  Reader reader = { .state = state, .grip = grip };

  for (const char *letter = face_letters; *letter != '\0'; letter++)
    reader.letters[color_at (&reader, "", *letter)] = *letter;
  return read_pieces (&reader, cubies);
}

gboolean
rubix_cubies_check (const RubixState *state, GError **error)
{
  RubixCubies cubies;

  g_return_val_if_fail (rubix_cuboid_has_size (rubix_state_get_puzzle (state), 3, 3, 3), FALSE);

  if (!check_orientations (state, error))
    return FALSE;
  if (!read_by_centers (state, 0, &cubies))
    return rubix_refuse (
        error, RUBIX_ERROR_UNREACHABLE,
        _ ("The centers (U5 R5 F5 D5 L5 B5) are not arranged as the corners say they must be"));
  if (is_odd (cubies.corners, RUBIX_N_CORNERS) != is_odd (cubies.edges, RUBIX_N_EDGES))
    return rubix_refuse (error, RUBIX_ERROR_PARITY,
                         _ ("Two pieces are swapped, which no turns can do"));
  return TRUE;
}

RubixCubies
rubix_cubies_read (const RubixState *state, guint grip)
{
  RubixCubies cubies = { 0 };

  read_by_centers (state, grip, &cubies);
  return cubies;
}

RubixCubies
rubix_cubies_solved (void)
{
  return (RubixCubies){
    .corners = { 0, 1, 2, 3, 4, 5, 6, 7 },
    .edges = { 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11 },
  };
}

RubixCubies
rubix_cubies_multiply (const RubixCubies *a, const RubixCubies *b)
{
  RubixCubies product;

  for (guint i = 0; i < RUBIX_N_CORNERS; i++) {
    product.corners[i] = a->corners[b->corners[i]];
    product.twists[i] = (guint8) ((a->twists[b->corners[i]] + b->twists[i]) % 3);
  }
  for (guint i = 0; i < RUBIX_N_EDGES; i++) {
    product.edges[i] = a->edges[b->edges[i]];
    product.flips[i] = a->flips[b->edges[i]] ^ b->flips[i];
  }
  return product;
}

RubixCubies
rubix_cubies_invert (const RubixCubies *self)
{
  RubixCubies inverse = { 0 };

  for (guint8 i = 0; i < RUBIX_N_CORNERS; i++) {
    inverse.corners[self->corners[i]] = i;
    inverse.twists[self->corners[i]] = (guint8) ((3 - self->twists[i]) % 3);
  }
  for (guint8 i = 0; i < RUBIX_N_EDGES; i++) {
    inverse.edges[self->edges[i]] = i;
    inverse.flips[self->edges[i]] = self->flips[i];
  }
  return inverse;
}

gboolean
rubix_cubies_are_odd (const RubixCubies *self)
{
  return is_odd (self->corners, RUBIX_N_CORNERS);
}
