/* Finds the color scheme of a state by letting its corners vote.
 *
 * A piece is real if some rotation in space takes each of its stickers to the face where its color
 * belongs. That holds exactly when the angles between the stickers and their handedness are those
 * of the faces, so it can be tested while only some colors have a face. It asks less than the
 * orbits do: a corner that was put back twisted is real, even where no move can twist it. */

#include "theory/scheme.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "theory/grips.h"
#include "theory/orbits.h"

/* Seven would have 5,040 orders. */
#define MAX_FACES_PERMUTED 6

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
  guint n_tested;
} Search;

/* Twenty colors have too many schemes to try. A state with a few mistakes settles long before this
 * many corners have been tested; one that does not is refused whatever its scheme. */
#define MAX_TESTED 2000000

/* The next color is always the one that shares the most corners with those before it, so that a
 * wrong face shows at once. */
static void
order_colors (Search *search)
{
  guint32 chosen = 0;

  for (guint i = 0; i < search->n_colors; i++) {
    int most = -1;

    for (guint color = 0; color < search->n_colors; color++) {
      int shared = 0;

      for (guint corner = 0; corner < search->corners->len; corner++)
        shared += (search->corner_colors[corner] & 1U << color) != 0 &&
                  (search->corner_colors[corner] & chosen) != 0;
      if ((chosen & 1U << color) == 0 && shared > most) {
        most = shared;
        search->order[i] = (guint8) color;
      }
    }
    chosen |= 1U << search->order[i];
  }
}

/* The corners that could be real with the @earlier colors, but not with @color as well. */
static int
count_against (Search *search, guint32 earlier, guint color)
{
  int against = 0;

  for (guint i = 0; i < search->corners->len; i++) {
    const RubixPiece *corner = g_ptr_array_index (search->corners, i);

    if ((search->corner_colors[i] & 1U << color) == 0)
      continue;
    search->n_tested++;
    against += !is_real (&search->trial, search->state, corner, earlier | 1U << color) &&
               is_real (&search->trial, search->state, corner, earlier);
  }
  return against;
}

static gboolean
try_faces (Search *search, guint depth, guint32 earlier, guint32 taken, int tolerance)
{
  guint color;

  if (tolerance < 0 || depth == search->n_colors)
    return tolerance >= 0;
  color = search->order[depth];
  /* Starting from the color's own face tries the usual scheme first. */
  for (guint i = 0; i < search->n_colors; i++) {
    const guint face = (color + i) % search->n_colors;

    if ((taken & 1U << face) != 0 ||
        rubix_puzzle_get_face (search->puzzle, face)->n_stickers != search->counts[color])
      continue;
    search->trial.faces[color] = (guint8) face;
    if (try_faces (search, depth + 1, earlier | 1U << color, taken | 1U << face,
                   tolerance - count_against (search, earlier, color)))
      return TRUE;
    if (search->n_tested > MAX_TESTED)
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

/* Fails, and leaves @scheme alone, if every scheme has more than @most_votes against it. */
static gboolean
find_scheme (const RubixState *state, guint most_votes, RubixScheme *scheme)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);
  g_autoptr (GPtrArray) corners = list_corners (puzzle);
  g_autofree guint32 *corner_colors = g_new0 (guint32, corners->len);
  Search search = {
    .state = state,
    .puzzle = puzzle,
    .n_colors = rubix_puzzle_count_faces (puzzle),
    .corners = corners,
    .corner_colors = corner_colors,
  };

  for (guint sticker = 0; sticker < rubix_puzzle_count_stickers (puzzle); sticker++)
    search.counts[rubix_state_get_color (state, sticker)]++;
  for (guint i = 0; i < corners->len; i++) {
    const RubixPiece *corner = g_ptr_array_index (corners, i);

    for (guint j = 0; j < corner->n_stickers; j++)
      corner_colors[i] |= 1U << rubix_state_get_color (state, corner->stickers[j]);
  }
  order_colors (&search);
  for (guint votes = 0; votes <= MIN (corners->len, most_votes) && search.n_tested <= MAX_TESTED;
       votes++)
    if (try_faces (&search, 0, 0, 0, (int) votes)) {
      *scheme = search.trial;
      return TRUE;
    }
  return FALSE;
}

RubixScheme
rubix_scheme_deduce (const RubixState *state)
{
  RubixScheme scheme = rubix_scheme_get_usual ();

  find_scheme (state, G_MAXUINT, &scheme);
  return scheme;
}

gboolean
rubix_scheme_is_unanimous (const RubixState *state)
{
  RubixScheme scheme;

  return find_scheme (state, 0, &scheme);
}

static void
append_orders (GArray *schemes, RubixScheme scheme, guint first, guint n_faces)
{
  if (first == n_faces)
    g_array_append_val (schemes, scheme);
  for (guint i = first; i < n_faces; i++) {
    const guint8 face = scheme.faces[i];

    scheme.faces[i] = scheme.faces[first];
    scheme.faces[first] = face;
    append_orders (schemes, scheme, first + 1, n_faces);
  }
}

gboolean
rubix_solved_symmetries_are_all (const RubixPuzzle *puzzle)
{
  return rubix_puzzle_joins_faces (puzzle) ||
         rubix_puzzle_count_faces (puzzle) <= MAX_FACES_PERMUTED;
}

GArray *
rubix_solved_symmetries_list (const RubixPuzzle *puzzle)
{
  g_autoptr (RubixOrbits) orbits = rubix_orbits_get (puzzle);
  GArray *orders;

  if (rubix_puzzle_joins_faces (puzzle) || !rubix_solved_symmetries_are_all (puzzle))
    return rubix_symmetries_list (puzzle, !rubix_orbits_have_handed_piece (orbits));
  orders = g_array_new (FALSE, FALSE, sizeof (RubixScheme));
  append_orders (orders, rubix_scheme_get_usual (), 0, rubix_puzzle_count_faces (puzzle));
  return orders;
}

/* Refuses the piece, and if there is a @twin, blames the two together. */
static gboolean
refuse_piece (const RubixPuzzle *puzzle, guint piece, guint twin, GError **error)
{
  g_autofree char *name = rubix_puzzle_name_stickers_of (puzzle, piece);
  g_autofree char *twin_name = NULL;

  if (twin == RUBIX_NONE)
    return rubix_refuse (error, RUBIX_ERROR_PIECE, _ ("No piece has the colors of the stickers %s"),
                         name);
  twin_name = rubix_puzzle_name_stickers_of (puzzle, twin);
  return rubix_refuse (error, RUBIX_ERROR_PIECE,
                       _ ("A piece appears too often: it is at %s and also at %s"), twin_name,
                       name);
}

/* Each piece uses up a place that has its set of colors. */
static gboolean
check_orbit (const RubixOrbit *orbit, const RubixPuzzle *puzzle, const guint8 *colors,
             const RubixScheme *scheme, GError **error)
{
  guint32 shown[RUBIX_MAX_ORBIT] = { 0 }, unused[RUBIX_MAX_ORBIT];
  guint n_unused = orbit->n_places, extra = RUBIX_NONE, twin = RUBIX_NONE;

  memcpy (unused, orbit->faces, n_unused * sizeof *unused);
  for (guint place = 0; place < orbit->n_places; place++) {
    guint i = 0;

    shown[place] = rubix_orbit_read_faces (orbit, place * orbit->n_orientations, colors, scheme);
    while (i < n_unused && unused[i] != shown[place])
      i++;
    if (i < n_unused)
      unused[i] = unused[--n_unused];
    else if (extra == RUBIX_NONE || shown[place] < shown[extra])
      extra = place;
  }
  if (extra == RUBIX_NONE)
    return TRUE;
  for (guint place = 0; place < extra; place++)
    if (shown[place] == shown[extra])
      twin = orbit->pieces[place];
  return refuse_piece (puzzle, orbit->pieces[extra], twin, error);
}

gboolean
rubix_scheme_check_pieces (const RubixScheme *self, const RubixState *state, GError **error)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);
  g_autoptr (RubixOrbits) orbits = rubix_orbits_get (puzzle);
  g_autofree guint8 *colors = rubix_state_dup_colors (state);

  for (guint piece = 0; piece < rubix_puzzle_count_pieces (puzzle); piece++) {
    guint point;
    const RubixOrbit *orbit = rubix_orbits_locate (orbits, piece, &point);

    if (rubix_orbit_match (orbit, point, colors, self) == 0 &&
        !is_real (self, state, rubix_puzzle_get_piece (puzzle, piece), G_MAXUINT32))
      return refuse_piece (puzzle, piece, RUBIX_NONE, error);
  }
  for (guint i = 0; i < rubix_orbits_count (orbits); i++)
    if (!check_orbit (rubix_orbits_get_orbit (orbits, i), puzzle, colors, self, error))
      return FALSE;
  return TRUE;
}

gboolean
rubix_scheme_read_centers (const RubixState *state, RubixScheme *scheme)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);
  guint32 colors = 0;

  *scheme = rubix_scheme_get_usual ();
  for (guint i = 0; i < rubix_puzzle_count_stickers (puzzle); i++)
    if (rubix_puzzle_is_middle (puzzle, i)) {
      scheme->faces[rubix_state_get_color (state, i)] =
          (guint8) rubix_puzzle_get_sticker (puzzle, i)->face;
      colors |= 1U << rubix_state_get_color (state, i);
    }
  return colors == G_MAXUINT32 >> (32 - rubix_puzzle_count_faces (puzzle));
}
