/* A piece is real if some rotation takes each of its stickers to the face where its color
 * belongs. That holds exactly when the angles between the stickers and their handedness are
 * those of the faces, so no rotation has to be found. */

#include "engine/scheme.h"

#include <glib/gi18n.h>

#include "base/error.h"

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

/* Looks only at the stickers whose colors are in @colors, a bit for each. */
static gboolean
is_real (const RubixScheme *scheme, const RubixState *state, const RubixPiece *piece,
         guint32 colors)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);
  RubixVector shown[RUBIX_MAX_FACES], home[RUBIX_MAX_FACES];
  guint n = 0;

  for (guint i = 0; i < piece->n_stickers; i++) {
    const guint face = rubix_puzzle_get_sticker (puzzle, piece->stickers[i])->face;
    const guint color = rubix_state_get_color (state, piece->stickers[i]);

    if ((colors & 1U << color) == 0)
      continue;
    shown[n] = rubix_puzzle_get_face (puzzle, face)->normal;
    home[n++] = rubix_puzzle_get_face (puzzle, scheme->faces[color])->normal;
  }
  return same_angles (shown, home, n);
}

/* Colors get their faces in turn, and a corner votes against as soon as those of its colors that
 * have one rule it out. Each round of the search tolerates one more such vote than the last. */
typedef struct {
  const RubixState *state;
  const RubixPuzzle *puzzle;
  guint n_colors;
  guint counts[RUBIX_MAX_FACES];
  GPtrArray *corners;     /* the pieces with the most stickers */
  guint32 *corner_colors; /* [corner]: a bit for each */
  guint8 order[RUBIX_MAX_FACES];
  RubixScheme trial;
  guint n_polled;
} Election;

/* Twenty colors have too many schemes to try. A state with a few mistakes settles long before this
 * many corners have been asked; one that does not is refused whatever its scheme. */
#define MAX_POLLED 2000000

/* The next color is always the one that shares the most corners with those before it, so that a
 * wrong face shows at once. */
static void
order_colors (Election *election)
{
  guint32 chosen = 0;

  for (guint i = 0; i < election->n_colors; i++) {
    int most = -1;

    for (guint color = 0; color < election->n_colors; color++) {
      int shared = 0;

      for (guint corner = 0; corner < election->corners->len; corner++)
        shared += (election->corner_colors[corner] & 1U << color) != 0 &&
                  (election->corner_colors[corner] & chosen) != 0;
      if ((chosen & 1U << color) == 0 && shared > most) {
        most = shared;
        election->order[i] = (guint8) color;
      }
    }
    chosen |= 1U << election->order[i];
  }
}

/* The corners that could be real with the @earlier colors, but not with @color as well. */
static int
count_against (Election *election, guint32 earlier, guint color)
{
  int against = 0;

  for (guint i = 0; i < election->corners->len; i++) {
    const RubixPiece *corner = g_ptr_array_index (election->corners, i);

    if ((election->corner_colors[i] & 1U << color) == 0)
      continue;
    election->n_polled++;
    against += !is_real (&election->trial, election->state, corner, earlier | 1U << color) &&
               is_real (&election->trial, election->state, corner, earlier);
  }
  return against;
}

static gboolean
try_faces (Election *election, guint depth, guint32 earlier, guint32 taken, int tolerance)
{
  guint color;

  if (tolerance < 0 || depth == election->n_colors)
    return tolerance >= 0;
  color = election->order[depth];
  /* Starting from the color's own face tries the usual scheme first. */
  for (guint i = 0; i < election->n_colors; i++) {
    const guint face = (color + i) % election->n_colors;

    if ((taken & 1U << face) != 0 ||
        rubix_puzzle_get_face (election->puzzle, face)->n_stickers != election->counts[color])
      continue;
    election->trial.faces[color] = (guint8) face;
    if (try_faces (election, depth + 1, earlier | 1U << color, taken | 1U << face,
                   tolerance - count_against (election, earlier, color)))
      return TRUE;
    if (election->n_polled > MAX_POLLED)
      break;
  }
  return FALSE;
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

/* Fails if every scheme has more than @most_votes against it. */
static gboolean
elect (const RubixState *state, guint most_votes, RubixScheme *scheme)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);
  g_autoptr (GPtrArray) corners = list_corners (puzzle);
  g_autofree guint32 *corner_colors = g_new0 (guint32, corners->len);
  Election election = {
    .state = state,
    .puzzle = puzzle,
    .n_colors = rubix_puzzle_count_faces (puzzle),
    .corners = corners,
    .corner_colors = corner_colors,
  };

  for (guint sticker = 0; sticker < rubix_puzzle_count_stickers (puzzle); sticker++)
    election.counts[rubix_state_get_color (state, sticker)]++;
  for (guint i = 0; i < corners->len; i++) {
    const RubixPiece *corner = g_ptr_array_index (corners, i);

    for (guint j = 0; j < corner->n_stickers; j++)
      corner_colors[i] |= 1U << rubix_state_get_color (state, corner->stickers[j]);
  }
  order_colors (&election);
  for (guint votes = 0; votes <= MIN (corners->len, most_votes) && election.n_polled <= MAX_POLLED;
       votes++)
    if (try_faces (&election, 0, 0, 0, (int) votes)) {
      *scheme = election.trial;
      return TRUE;
    }
  return FALSE;
}

RubixScheme
rubix_scheme_deduce (const RubixState *state)
{
  RubixScheme scheme = { { 0 } };

  if (!elect (state, G_MAXUINT, &scheme))
    for (guint8 color = 0; color < rubix_puzzle_count_faces (rubix_state_get_puzzle (state));
         color++)
      scheme.faces[color] = color;
  return scheme;
}

gboolean
rubix_scheme_is_unanimous (const RubixState *state)
{
  RubixScheme scheme;

  return elect (state, 0, &scheme);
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
    if (!is_real (self, state, rubix_puzzle_get_piece (puzzle, piece), G_MAXUINT32))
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
    if (rubix_puzzle_is_middle (puzzle, i)) {
      scheme.faces[rubix_state_get_color (state, i)] =
          (guint8) rubix_puzzle_get_sticker (puzzle, i)->face;
      colors |= 1U << rubix_state_get_color (state, i);
    }
  }
  if (colors == G_MAXUINT32 >> (32 - rubix_puzzle_count_faces (puzzle)) &&
      rubix_scheme_check_pieces (&scheme, state, NULL))
    return scheme;
  return rubix_scheme_deduce (state);
}
