#include "theory/cubies.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "check/solvable.h"
#include "engine/scheme.h"
#include "theory/permutation.h"

const char *const rubix_corner_places[] = { "URF", "UFL", "ULB", "UBR", "DFR",
                                            "DLF", "DBL", "DRB", NULL };
const char *const rubix_edge_places[] = { "UR", "UF", "UL", "UB", "DR", "DF", "DL",
                                          "DB", "FR", "FL", "BL", "BR", NULL };

/* The low three bits of a grip each swap two opposite faces, and the next swaps the axes of R and
 * F. The rest count thirds of a turn about the URF corner, which take U to R to F. */
RubixCuboidFace
rubix_symmetry_get_face (guint grip, RubixCuboidFace face)
{
  const guint side = (face / 3) ^ (grip >> face % 3 & 1);
  const guint axis = (grip & 8) != 0 ? (3 - face % 3) % 3 : face % 3;

  return (RubixCuboidFace) (3 * side + (axis + grip / RUBIX_SYMMETRIES_PER_AXIS) % 3);
}

/* Each swap is a reflection. */
gboolean
rubix_symmetry_is_mirrored (guint grip)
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
  const RubixCuboidFace face = rubix_cuboid_find_face (letter);

  return rubix_puzzle_get_face (rubix_state_get_puzzle (reader->state),
                                rubix_symmetry_get_face (reader->grip, face));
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
    reader.letters[color] = RUBIX_CUBOID_LETTERS[scheme.faces[color]];
  read_pieces (&reader, &cubies);

  if (sum (cubies.twists, RUBIX_N_CORNERS) % 3 != 0)
    return rubix_refuse_arrangement (RUBIX_ERROR_TWIST, error);
  if (sum (cubies.flips, RUBIX_N_EDGES) % 2 != 0)
    return rubix_refuse_arrangement (RUBIX_ERROR_FLIP, error);
  return TRUE;
}

static gboolean
read_by_centers (const RubixState *state, guint grip, RubixCubies *cubies)
{
  Reader reader = { .state = state, .grip = grip };

  for (const char *letter = RUBIX_CUBOID_LETTERS; *letter != '\0'; letter++)
    reader.letters[color_at (&reader, "", *letter)] = *letter;
  return read_pieces (&reader, cubies);
}

gboolean
rubix_cubies_apply_to (const RubixPuzzle *puzzle)
{
  return rubix_cuboid_has_size (puzzle, 3, 3, 3);
}

gboolean
rubix_cubies_check (const RubixState *state, GError **error)
{
  RubixCubies cubies;

  g_return_val_if_fail (rubix_cubies_apply_to (rubix_state_get_puzzle (state)), FALSE);

  if (!check_orientations (state, error))
    return FALSE;
  if (!read_by_centers (state, 0, &cubies))
    return rubix_refuse (
        error, RUBIX_ERROR_UNREACHABLE,
        _ ("The centers (U5 R5 F5 D5 L5 B5) are not arranged as the corners say they must be"));
  if (rubix_sequence_is_odd (cubies.corners, RUBIX_N_CORNERS) !=
      rubix_sequence_is_odd (cubies.edges, RUBIX_N_EDGES))
    return rubix_refuse_arrangement (RUBIX_ERROR_PARITY, error);
  return TRUE;
}

RubixCubies
rubix_cubies_read (const RubixState *state, guint grip)
{
  RubixCubies cubies = { 0 };

  read_by_centers (state, grip, &cubies);
  return cubies;
}

gboolean
rubix_cubies_are_odd (const RubixCubies *self)
{
  return rubix_sequence_is_odd (self->corners, RUBIX_N_CORNERS);
}
