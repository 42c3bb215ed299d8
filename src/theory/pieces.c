#include "theory/pieces.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/hash.h"
#include "engine/scheme.h"

/* What a piece looks like: its colors, each with the orbit of its sticker. */
typedef struct {
  guint64 look;
  guint piece;
} Sighting;

struct RubixPieces {
  RubixPuzzle *puzzle;
  guint *references;      /* [piece]: the sticker that orientation is measured by */
  guint8 *orientations;   /* [sticker]: how far clockwise it is from its piece's reference */
  guint8 *n_orientations; /* [piece] */
  guint8 *alike;          /* [piece] */
  Sighting *solved;       /* sorted */
};

static const RubixFace *
face_of (const RubixPuzzle *puzzle, guint sticker)
{
  return rubix_puzzle_get_face (puzzle, rubix_puzzle_get_sticker (puzzle, sticker)->face);
}

static guint
orbit_of (const RubixPuzzle *puzzle, guint sticker)
{
  return rubix_puzzle_get_sticker (puzzle, sticker)->orbit;
}

char *
rubix_piece_get_name (const RubixPuzzle *puzzle, guint piece)
{
  const RubixPiece *info = rubix_puzzle_get_piece (puzzle, piece);
  GString *name = g_string_new (NULL);
  gboolean qualified = FALSE;

  rubix_faces_append_name (rubix_puzzle_get_face (puzzle, 0), rubix_puzzle_count_faces (puzzle),
                           info->faces, name);
  for (guint axis = 0; axis < rubix_puzzle_count_axes (puzzle); axis++) {
    const guint layer = rubix_puzzle_get_layer (puzzle, piece, axis),
                last = rubix_puzzle_get_axis (puzzle, axis)->n_layers - 1;

    if ((info->telling_axes & 1U << axis) == 0 || 2 * layer == last)
      continue;
    g_string_append_c (name, qualified ? ',' : '(');
    rubix_puzzle_write_move (puzzle,
                             (RubixMove){ (guint8) axis, (guint8) layer, (guint8) layer, 1 }, name);
    qualified = TRUE;
  }
  return g_string_free (g_string_append (name, qualified ? ")" : ""), FALSE);
}

/* The sticker of first rank, among those in @orbit unless that is RUBIX_NONE. */
static guint
find_reference (const RubixPuzzle *puzzle, const RubixPiece *piece, guint orbit)
{
  guint best = RUBIX_NONE;

  for (const guint *sticker = piece->stickers; sticker < piece->stickers + piece->n_stickers;
       sticker++)
    if ((orbit == RUBIX_NONE || orbit_of (puzzle, *sticker) == orbit) &&
        (best == RUBIX_NONE || face_of (puzzle, *sticker)->rank < face_of (puzzle, best)->rank))
      best = *sticker;
  return best;
}

/* The clockwise angle from one sticker to another, seen from outside the piece. */
static double
measure_angle (const RubixPuzzle *puzzle, const RubixPiece *piece, guint from, guint to)
{
  const RubixVector outward = rubix_vector_scale (
      piece->position, 1 / fmax (RUBIX_EPSILON, rubix_vector_length (piece->position)));
  const RubixVector a = face_of (puzzle, from)->normal, b = face_of (puzzle, to)->normal;
  const double cosine =
      rubix_vector_dot (a, b) - rubix_vector_dot (a, outward) * rubix_vector_dot (b, outward);

  return from == to ? 0
                    : G_PI - atan2 (rubix_vector_dot (rubix_vector_cross (b, a), outward), -cosine);
}

static void
orient (RubixPieces *self, guint index)
{
  const RubixPuzzle *puzzle = self->puzzle;
  const RubixPiece *piece = rubix_puzzle_get_piece (puzzle, index);
  const guint orbit =
      piece->orbit == index ? RUBIX_NONE : orbit_of (puzzle, self->references[piece->orbit]);
  const guint reference = self->references[index] = find_reference (puzzle, piece, orbit);

  for (const guint *a = piece->stickers; a < piece->stickers + piece->n_stickers; a++) {
    if (orbit_of (puzzle, *a) != orbit_of (puzzle, reference))
      continue;
    self->n_orientations[index]++;
    for (const guint *b = piece->stickers; b < piece->stickers + piece->n_stickers; b++) {
      const double gap = measure_angle (puzzle, piece, reference, *a) -
                         measure_angle (puzzle, piece, reference, *b);

      if (orbit_of (puzzle, *b) == orbit_of (puzzle, reference) && (gap > 0 || (gap == 0 && b < a)))
        self->orientations[*a]++;
    }
  }
}

static int
compare_sightings (const void *first, const void *second)
{
  const Sighting *a = first, *b = second;

  if (a->look != b->look)
    return a->look < b->look ? -1 : 1;
  return (a->piece > b->piece) - (a->piece < b->piece);
}

/* A look is a sum of well-mixed numbers, so that the order of the stickers does not matter. */
static Sighting *
sight_pieces (const RubixPuzzle *puzzle, const guint8 *faces)
{
  Sighting *sightings = g_new0 (Sighting, rubix_puzzle_count_pieces (puzzle));

  for (guint sticker = 0; sticker < rubix_puzzle_count_stickers (puzzle); sticker++) {
    const guint piece = rubix_puzzle_get_sticker (puzzle, sticker)->piece;
    const guint64 look = (guint64) orbit_of (puzzle, sticker) * RUBIX_MAX_FACES + faces[sticker];

    sightings[piece] = (Sighting){ sightings[piece].look + rubix_hash_thoroughly (look), piece };
  }
  qsort (sightings, rubix_puzzle_count_pieces (puzzle), sizeof *sightings, compare_sightings);
  return sightings;
}

RubixPieces *
rubix_pieces_new (const RubixPuzzle *puzzle)
{
  const guint n_pieces = rubix_puzzle_count_pieces (puzzle),
              n_stickers = rubix_puzzle_count_stickers (puzzle);
  g_autofree guint8 *faces = g_malloc0 (n_stickers);
  RubixPieces *self = g_new (RubixPieces, 1);

  for (guint sticker = 0; sticker < n_stickers; sticker++)
    faces[sticker] = (guint8) rubix_puzzle_get_sticker (puzzle, sticker)->face;
  *self = (RubixPieces){ rubix_puzzle_ref (puzzle), g_new0 (guint, n_pieces),
                         g_malloc0 (n_stickers),    g_malloc0 (n_pieces),
                         g_malloc0 (n_pieces),      sight_pieces (puzzle, faces) };
  for (guint piece = 0; piece < n_pieces; piece++)
    orient (self, piece);
  for (guint i = 1; i < n_pieces; i++)
    if (self->solved[i].look == self->solved[i - 1].look)
      self->alike[self->solved[i].piece] = self->alike[self->solved[i - 1].piece] = TRUE;
  return self;
}

void
rubix_pieces_free (RubixPieces *self)
{
  rubix_puzzle_unref (self->puzzle);
  g_free (self->references);
  g_free (self->orientations);
  g_free (self->n_orientations);
  g_free (self->alike);
  g_free (self->solved);
  g_free (self);
}

guint
rubix_pieces_count_orientations (const RubixPieces *self, guint piece)
{
  return self->n_orientations[piece];
}

guint
rubix_pieces_get_orientation (const RubixPieces *self, const RubixPermutation *effect, guint piece)
{
  return self->orientations[effect->images[self->references[piece]]];
}

gboolean
rubix_pieces_has_look_alike (const RubixPieces *self, guint piece)
{
  return self->alike[piece];
}

static void
send_home (const RubixPuzzle *puzzle, const guint8 *faces, guint place, guint home,
           RubixPermutation *effect)
{
  const RubixPiece *piece = rubix_puzzle_get_piece (puzzle, place);

  for (const guint *sticker = piece->stickers; sticker < piece->stickers + piece->n_stickers;
       sticker++)
    effect->images[rubix_puzzle_find_sticker (
        puzzle, home, rubix_puzzle_get_face (puzzle, faces[*sticker])->normal)] = *sticker;
}

static gboolean
has_piece (const Sighting *sightings, guint n, const Sighting *wanted)
{
  return bsearch (wanted, sightings, n, sizeof *sightings, compare_sightings) != NULL;
}

RubixPermutation *
rubix_pieces_identify (const RubixPieces *self, const RubixState *state, gboolean *regripped,
                       GError **error)
{
  const guint n_pieces = rubix_puzzle_count_pieces (self->puzzle),
              n_stickers = rubix_puzzle_count_stickers (self->puzzle);
  const RubixScheme scheme = rubix_scheme_as_held (state);
  g_autoptr (RubixPermutation) effect = rubix_permutation_new_identity (n_stickers);
  g_autofree guint8 *faces = g_malloc0 (n_stickers);
  g_autofree Sighting *found = NULL;

  *regripped = FALSE;
  for (guint sticker = 0; sticker < n_stickers; sticker++) {
    faces[sticker] = scheme.faces[rubix_state_get_color (state, sticker)];
    *regripped |= faces[sticker] != rubix_state_get_color (state, sticker);
  }
  found = sight_pieces (self->puzzle, faces);
  for (guint i = 0; i < n_pieces; i++)
    if (found[i].look != self->solved[i].look) {
      rubix_refuse (error, RUBIX_ERROR_UNREACHABLE,
                    _ ("A piece is turned in a way that its place does not allow"));
      return NULL;
    }

  /* Both lists are in the order of their looks, so the pieces away from home pair off in turn. */
  for (guint i = 0, vacancy = 0; i < n_pieces; i++) {
    const gboolean at_home = has_piece (self->solved, n_pieces, &found[i]);

    while (!at_home && has_piece (found, n_pieces, &self->solved[vacancy]))
      vacancy++;
    send_home (self->puzzle, faces, found[i].piece,
               at_home ? found[i].piece : self->solved[vacancy++].piece, effect);
  }
  return g_steal_pointer (&effect);
}
