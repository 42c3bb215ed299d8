/* A piece is real if some rotation takes each of its stickers to the face where its color
 * belongs. That holds exactly when the angles between the stickers and their handedness are
 * those of the faces, so no rotation has to be found. */

#include "engine/scheme.h"

#include <glib/gi18n.h>

#include "engine/error.h"

static gboolean
same_angles (const RubixVector *a, const RubixVector *b, guint n)
{
  for (guint i = 0; i < n; i++)
    for (guint j = 0; j < i; j++) {
      const RubixVector across_a = rubix_vector_cross (a[i], a[j]);
      const RubixVector across_b = rubix_vector_cross (b[i], b[j]);

      if (fabs (rubix_vector_dot (a[i], a[j]) - rubix_vector_dot (b[i], b[j])) > RUBIX_EPSILON)
        return FALSE;
      for (guint k = 0; k < j; k++)
        if (fabs (rubix_vector_dot (across_a, a[k]) - rubix_vector_dot (across_b, b[k])) >
            RUBIX_EPSILON)
          return FALSE;
    }
  return TRUE;
}

static gboolean
is_real (const RubixScheme *scheme, const RubixState *state, const RubixPiece *piece)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);
  RubixVector shown[RUBIX_MAX_FACES], home[RUBIX_MAX_FACES];

  for (guint i = 0; i < piece->n_stickers; i++) {
    const guint face = rubix_puzzle_get_sticker (puzzle, piece->stickers[i])->face;
    const guint color = rubix_state_get_color (state, piece->stickers[i]);

    shown[i] = rubix_puzzle_get_face (puzzle, face)->normal;
    home[i] = rubix_puzzle_get_face (puzzle, scheme->faces[color])->normal;
  }
  return same_angles (shown, home, piece->n_stickers);
}

/* Branch and bound: colors get their faces in turn, and a corner votes once its last color has. */
typedef struct {
  const RubixState *state;
  const RubixPuzzle *puzzle;
  guint n_colors;
  guint counts[RUBIX_MAX_FACES];
  GPtrArray *corners; /* the pieces with the most stickers */
  RubixScheme trial, best;
  guint fewest_against;
} Election;

static guint
last_color_of (const RubixState *state, const RubixPiece *piece)
{
  guint last = 0;

  for (guint i = 0; i < piece->n_stickers; i++)
    last = MAX (last, rubix_state_get_color (state, piece->stickers[i]));
  return last;
}

static guint
count_against (const Election *election, guint color)
{
  guint against = 0;

  for (guint i = 0; i < election->corners->len; i++) {
    const RubixPiece *corner = g_ptr_array_index (election->corners, i);

    against += last_color_of (election->state, corner) == color &&
               !is_real (&election->trial, election->state, corner);
  }
  return against;
}

static void
try_faces (Election *election, guint color, guint32 taken, guint against)
{
  if (against >= election->fewest_against)
    return;
  if (color == election->n_colors) {
    election->best = election->trial;
    election->fewest_against = against;
    return;
  }
  /* Starting from the color's own face tries the usual scheme first. */
  for (guint i = 0; i < election->n_colors; i++) {
    const guint face = (color + i) % election->n_colors;

    if ((taken & 1U << face) != 0 ||
        rubix_puzzle_get_face (election->puzzle, face)->n_stickers != election->counts[color])
      continue;
    election->trial.faces[color] = (guint8) face;
    try_faces (election, color + 1, taken | 1U << face, against + count_against (election, color));
  }
}

static GPtrArray *
list_corners (const RubixPuzzle *puzzle)
{
  GPtrArray *corners = g_ptr_array_new ();
  guint most = 0;

  for (guint i = 0; i < rubix_puzzle_count_pieces (puzzle); i++) {
    const RubixPiece *piece = rubix_puzzle_get_piece (puzzle, i);

    if (piece->n_stickers > most) {
      most = piece->n_stickers;
      g_ptr_array_set_size (corners, 0);
    }
    if (piece->n_stickers == most)
      g_ptr_array_add (corners, (gpointer) piece);
  }
  return corners;
}

RubixScheme
rubix_scheme_deduce (const RubixState *state)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);
  g_autoptr (GPtrArray) corners = list_corners (puzzle);
  Election election = {
    .state = state,
    .puzzle = puzzle,
    .n_colors = rubix_puzzle_count_faces (puzzle),
    .corners = corners,
    .fewest_against = G_MAXUINT,
  };

  for (guint sticker = 0; sticker < rubix_puzzle_count_stickers (puzzle); sticker++)
    election.counts[rubix_state_get_color (state, sticker)]++;
  try_faces (&election, 0, 0, 0);
  return election.best;
}

/* Pieces of one kind share an orbit and a set of faces. */
typedef struct {
  guint orbit;
  guint32 faces;
  guint piece;
} Kind;

static int
compare_kinds (const void *first, const void *second)
{
  const Kind *a = first, *b = second;

  if (a->orbit != b->orbit)
    return a->orbit < b->orbit ? -1 : 1;
  return (a->faces > b->faces) - (a->faces < b->faces);
}

/* Sorted. With no @scheme, lists the pieces of the solved puzzle. */
static Kind *
list_kinds (const RubixScheme *scheme, const RubixState *state)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);
  const guint n_pieces = rubix_puzzle_count_pieces (puzzle);
  Kind *kinds = g_new (Kind, n_pieces);

  for (guint i = 0; i < n_pieces; i++) {
    const RubixPiece *piece = rubix_puzzle_get_piece (puzzle, i);

    kinds[i] = (Kind){ piece->orbit, 0, i };
    for (const guint *s = piece->stickers; s < piece->stickers + piece->n_stickers; s++)
      kinds[i].faces |= 1U << (scheme != NULL ? scheme->faces[rubix_state_get_color (state, *s)]
                                              : rubix_puzzle_get_sticker (puzzle, *s)->face);
  }
  qsort (kinds, n_pieces, sizeof *kinds, compare_kinds);
  return kinds;
}

static gboolean
refuse_unreal (const RubixPuzzle *puzzle, guint piece, GError **error)
{
  g_autofree char *name = rubix_puzzle_name_stickers_of (puzzle, piece);

  return rubix_refuse (error, RUBIX_ERROR_PIECE, _ ("No piece has the colors of the stickers %s"),
                       name);
}

static gboolean
refuse_surplus (const RubixPuzzle *puzzle, guint piece, guint twin, GError **error)
{
  g_autofree char *name = rubix_puzzle_name_stickers_of (puzzle, piece);
  g_autofree char *twin_name = rubix_puzzle_name_stickers_of (puzzle, twin);

  return rubix_refuse (error, RUBIX_ERROR_PIECE,
                       _ ("A piece appears too often: it is at %s and also at %s"), twin_name,
                       name);
}

gboolean
rubix_scheme_check_pieces (const RubixScheme *self, const RubixState *state, GError **error)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);
  const guint n_pieces = rubix_puzzle_count_pieces (puzzle);
  g_autofree Kind *found = list_kinds (self, state);
  g_autofree Kind *wanted = list_kinds (NULL, state);

  for (guint piece = 0; piece < n_pieces; piece++)
    if (!is_real (self, state, rubix_puzzle_get_piece (puzzle, piece)))
      return refuse_unreal (puzzle, piece, error);

  for (guint i = 0, match = 0; i < n_pieces; i++, match++) {
    while (match < n_pieces && compare_kinds (&wanted[match], &found[i]) < 0)
      match++;
    if (match < n_pieces && compare_kinds (&wanted[match], &found[i]) == 0)
      continue;
    if (i > 0 && compare_kinds (&found[i - 1], &found[i]) == 0)
      return refuse_surplus (puzzle, found[i].piece, found[i - 1].piece, error);
    return refuse_unreal (puzzle, found[i].piece, error);
  }
  return TRUE;
}

RubixScheme
rubix_scheme_as_held (const RubixState *state)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);
  RubixScheme scheme = { { 0 } };
  guint32 colors = 0;

  for (guint i = 0; i < rubix_puzzle_count_stickers (puzzle); i++) {
    const RubixSticker *sticker = rubix_puzzle_get_sticker (puzzle, i);
    const RubixFace *face = rubix_puzzle_get_face (puzzle, sticker->face);

    if (rubix_vector_near (sticker->center, rubix_vector_scale (face->normal, face->distance))) {
      scheme.faces[rubix_state_get_color (state, i)] = (guint8) sticker->face;
      colors |= 1U << rubix_state_get_color (state, i);
    }
  }
  if (colors == G_MAXUINT32 >> (32 - rubix_puzzle_count_faces (puzzle)) &&
      rubix_scheme_check_pieces (&scheme, state, NULL))
    return scheme;
  return rubix_scheme_deduce (state);
}
