/* A part can reach a goal exactly if each orbit holds the right pieces and its judge can sort them.
 * When no goal can be reached, the fault is looked for against the goals that come closest. */

#include "solve/general/check.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "check/solvable.h"

typedef struct {
  const RubixPart *part;
  const RubixCore *judge;
  const RubixState *state;
  const RubixScheme *goal;
  guint8 *labels;
} Reading;

typedef struct {
  RubixError code;
  guint piece, twin; /* either may be RUBIX_NONE */
} Fault;

static const Fault vague_fault = { RUBIX_ERROR_UNREACHABLE, RUBIX_NONE, RUBIX_NONE };

static Reading
read_part (const RubixPart *part, const RubixCore *judge, const RubixState *state,
           const RubixScheme *goal)
{
  const Reading reading = { part, judge, state, goal, g_malloc (part->n_points) };

  rubix_part_read (part, state, goal->faces, reading.labels);
  return reading;
}

static void
reading_clear (Reading *reading)
{
  g_free (reading->labels);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reading, reading_clear)

static Reading
read_cluster (const RubixLayout *layout, guint index, const RubixState *state,
              const RubixScheme *goal)
{
  const RubixCluster *cluster = rubix_layout_get_cluster (layout, index);

  return read_part (cluster->checked, rubix_layout_get_cluster (layout, cluster->kind)->judge,
                    state, goal);
}

/* Counts how many more of each piece there should be. Returns how many pieces are wrong. */
static guint
take_stock (const Reading *reading, const RubixOrbit *orbit, int *lacking)
{
  guint n_wrong = 0;

  memset (lacking, 0, orbit->n_pieces * sizeof *lacking);
  for (guint point = orbit->first; point < orbit->first + orbit->n_points;
       point += orbit->n_sides) {
    lacking[reading->part->goal[point] / orbit->n_sides]++;
    if (reading->labels[point] != RUBIX_STRANGER)
      lacking[reading->labels[point] / orbit->n_sides]--;
  }
  for (guint piece = 0; piece < orbit->n_pieces; piece++)
    n_wrong += (guint) MAX (lacking[piece], 0);
  return n_wrong;
}

static guint
count_wrong_pieces (const Reading *reading)
{
  int lacking[RUBIX_MAX_ORBIT];
  guint n_wrong = 0;

  for (guint i = 0; i < reading->part->n_orbits; i++)
    n_wrong += take_stock (reading, &reading->part->orbits[i], lacking);
  return n_wrong;
}

static gboolean
can_sort (const Reading *reading)
{
  return rubix_core_sort (reading->judge, reading->labels, NULL);
}

static gboolean
is_sound (const Reading *reading)
{
  return count_wrong_pieces (reading) == 0 && can_sort (reading);
}

static void
note (Fault *first, Fault fault)
{
  if (fault.code < first->code ||
      (fault.code == first->code && first->piece == RUBIX_NONE && fault.piece != RUBIX_NONE))
    *first = fault;
}

/* Three stickers do not make a corner: the edges of a flat cuboid have as many. */
static RubixError
get_twist_code (const Reading *reading, const RubixOrbit *orbit)
{
  const RubixPuzzle *puzzle = reading->part->puzzle;

  for (guint piece = 0; piece < rubix_puzzle_count_pieces (puzzle); piece++)
    if (rubix_puzzle_get_piece (puzzle, piece)->n_stickers > orbit->n_stickers)
      return RUBIX_ERROR_FLIP;
  return orbit->n_stickers > 2 ? RUBIX_ERROR_TWIST : RUBIX_ERROR_FLIP;
}

/* Whether the piece at @point has the colors of one that is lacking, in some other order. */
static gboolean
is_turned_around (const Reading *reading, const RubixOrbit *orbit, guint point, const int *lacking)
{
  const guint *stickers = &orbit->stickers[(gsize) point * orbit->n_stickers];
  guint32 shown = 0;

  for (guint i = 0; i < orbit->n_stickers; i++)
    shown |= 1U << reading->goal->faces[rubix_state_get_color (reading->state, stickers[i])];
  for (gsize piece = 0; piece < orbit->n_pieces; piece++) {
    guint32 wanted = 0;

    stickers = &orbit->stickers[piece * orbit->n_sides * orbit->n_stickers];
    for (guint i = 0; i < orbit->n_stickers; i++)
      wanted |= 1U << rubix_puzzle_get_sticker (reading->part->puzzle, stickers[i])->face;
    if (lacking[piece] > 0 && wanted == shown)
      return TRUE;
  }
  return FALSE;
}

static void
blame_wrong_pieces (const Reading *reading, const RubixOrbit *orbit, Fault *first)
{
  const guint8 *labels = &reading->labels[orbit->first];
  int lacking[RUBIX_MAX_ORBIT];

  take_stock (reading, orbit, lacking);
  for (guint point = 0; point < orbit->n_points; point += orbit->n_sides) {
    const gboolean surplus =
        labels[point] != RUBIX_STRANGER && lacking[labels[point] / orbit->n_sides] < 0;
    Fault fault = { RUBIX_ERROR_UNREACHABLE, rubix_part_get_piece (reading->part, orbit, point),
                    RUBIX_NONE };

    /* Among look-alikes there is no telling which is one too many. */
    if (labels[point] != RUBIX_STRANGER && !(surplus && orbit->distinct))
      continue;
    for (guint other = point + orbit->n_sides; surplus && other < orbit->n_points;
         other += orbit->n_sides)
      if (labels[other] / orbit->n_sides == labels[point] / orbit->n_sides)
        fault.twin = rubix_part_get_piece (reading->part, orbit, other);
    if (is_turned_around (reading, orbit, point, lacking))
      fault.code = get_twist_code (reading, orbit);
    note (first, fault);
  }
}

/* Whether the twists add up to something, although those of every turn add up to nothing. This
 * holds whatever else is wrong. */
static gboolean
has_stray_twist (const Reading *reading, const RubixOrbit *orbit)
{
  guint8 targets[RUBIX_MAX_ORBIT];

  if (rubix_orbit_sum_twists (orbit, &reading->labels[orbit->first]) == 0)
    return FALSE;
  for (guint turn = 0; turn < reading->part->n_turns; turn++) {
    rubix_orbit_restrict (orbit, rubix_part_get_images (reading->part, turn), targets);
    if (rubix_orbit_sum_twists (orbit, targets) != 0)
      return FALSE;
  }
  return TRUE;
}

/* Whether all would be well if the piece at @a changed places with the one at @b, or were twisted
 * onto @b if that is one of its own sides. */
static gboolean
is_cured_by (const Reading *reading, const RubixOrbit *orbit, guint a, guint b)
{
  guint8 *labels = &reading->labels[orbit->first];
  guint8 before[RUBIX_MAX_ORBIT];
  gboolean cured;

  memcpy (before, labels, orbit->n_points);
  for (guint side = 0; side < orbit->n_sides; side++) {
    const guint other = b - b % orbit->n_sides + (b + side) % orbit->n_sides;

    labels[a + side] = before[other];
    if (b >= a + orbit->n_sides)
      labels[other] = before[a + side];
  }
  cured = can_sort (reading);
  memcpy (labels, before, orbit->n_points);
  return cured;
}

static void
blame_arrangement (const Reading *reading, guint index, Fault *first)
{
  const RubixOrbit *orbit = &reading->part->orbits[index];
  const RubixError twist_code = get_twist_code (reading, orbit);
  /* In a free orbit, any piece is as good as another. */
  const guint end =
      rubix_core_leaves_free (reading->judge, index) ? orbit->n_sides + 1 : orbit->n_points;

  if (has_stray_twist (reading, orbit))
    note (first, (Fault){ twist_code, RUBIX_NONE, RUBIX_NONE });
  for (guint a = 0; a < end; a += orbit->n_sides)
    for (guint b = a + 1; b < end; b++) {
      const RubixError code = b < a + orbit->n_sides ? twist_code : RUBIX_ERROR_PARITY;

      if (code < first->code && is_cured_by (reading, orbit, a, b))
        note (first, (Fault){ code, RUBIX_NONE, RUBIX_NONE });
    }
}

static void
blame (const Reading *reading, Fault *first)
{
  const gboolean has_wrong_pieces = count_wrong_pieces (reading) > 0;

  if (!has_wrong_pieces && can_sort (reading))
    return;
  for (guint i = 0; i < reading->part->n_orbits; i++) {
    const RubixOrbit *orbit = &reading->part->orbits[i];
    int lacking[RUBIX_MAX_ORBIT];

    if (!has_wrong_pieces)
      blame_arrangement (reading, i, first);
    else if (take_stock (reading, orbit, lacking) > 0)
      blame_wrong_pieces (reading, orbit, first);
    else if (has_stray_twist (reading, orbit))
      note (first, (Fault){ get_twist_code (reading, orbit), RUBIX_NONE, RUBIX_NONE });
  }
}

static char *
describe (const RubixPuzzle *puzzle, Fault fault)
{
  g_autofree char *name = rubix_puzzle_name_stickers_of (puzzle, fault.piece);
  g_autofree char *twin = NULL;

  if (fault.twin != RUBIX_NONE && fault.code == RUBIX_ERROR_FLIP) {
    twin = rubix_puzzle_name_stickers_of (puzzle, fault.twin);
    return g_strdup_printf (_ ("The edge at %s or the one at %s is flipped, which no turns can do"),
                            name, twin);
  }
  if (fault.code == RUBIX_ERROR_FLIP)
    return g_strdup_printf (_ ("The edge at %s is flipped, which no turns can do"), name);
  if (fault.code == RUBIX_ERROR_TWIST)
    return g_strdup_printf (_ ("The corner at %s is twisted, which no turns can do"), name);
  return g_strdup_printf (_ ("No turns can bring the piece at %s to where it is"), name);
}

static void
refuse (const RubixLayout *layout, const RubixState *state, const GArray *closest, GError **error)
{
  const RubixScheme *goals = &g_array_index (closest, RubixScheme, 0);
  g_autofree char *message = NULL;
  Fault first = vague_fault;

  for (guint i = 0; i < closest->len; i++) {
    g_auto (Reading) reading = read_part (layout->base, layout->judge, state, &goals[i]);

    blame (&reading, &first);
  }
  for (guint i = 0; i < layout->clusters->len; i++) {
    g_auto (Reading) reading = read_cluster (layout, i, state, goals);

    blame (&reading, &first);
  }
  if (first.piece == RUBIX_NONE) {
    rubix_refuse_arrangement (first.code, error);
    return;
  }
  message = describe (layout->puzzle, first);
  rubix_refuse (error, first.code, "%s", message);
}

/* The goals that the base can reach, and those against which it has the fewest wrong pieces. */
static void
try_goals (const RubixLayout *layout, const RubixState *state, const RubixScheme *scheme,
           GArray *reached, GArray *closest)
{
  guint fewest = G_MAXUINT;

  for (guint i = 0; i < layout->symmetries->len; i++) {
    g_auto (Reading) reading = { 0 };
    RubixScheme goal = { { 0 } };
    guint n_wrong;

    for (guint color = 0; color < rubix_puzzle_count_faces (layout->puzzle); color++)
      goal.faces[color] =
          g_array_index (layout->symmetries, RubixScheme, i).faces[scheme->faces[color]];
    reading = read_part (layout->base, layout->judge, state, &goal);
    n_wrong = count_wrong_pieces (&reading);
    if (n_wrong < fewest)
      g_array_set_size (closest, 0);
    fewest = MIN (fewest, n_wrong);
    if (n_wrong == fewest)
      g_array_append_val (closest, goal);
    if (n_wrong == 0 && can_sort (&reading))
      g_array_append_val (reached, goal);
  }
}

static gboolean
are_clusters_sound (const RubixLayout *layout, const RubixState *state, const RubixScheme *goal)
{
  for (guint i = 0; i < layout->clusters->len; i++) {
    g_auto (Reading) reading = read_cluster (layout, i, state, goal);

    if (!is_sound (&reading))
      return FALSE;
  }
  return TRUE;
}

GArray *
rubix_layout_find_goals (const RubixLayout *self, const RubixState *state, GError **error)
{
  g_autoptr (GArray) reached = g_array_new (FALSE, FALSE, sizeof (RubixScheme));
  g_autoptr (GArray) closest = g_array_new (FALSE, FALSE, sizeof (RubixScheme));
  const RubixScheme scheme = rubix_scheme_deduce (state);

  try_goals (self, state, &scheme, reached, closest);
  /* A cuboid's base holds one piece still, and so reaches one goal at most. */
  if (reached->len > 0 &&
      are_clusters_sound (self, state, &g_array_index (reached, RubixScheme, 0)))
    return g_steal_pointer (&reached);
  if (error != NULL && rubix_scheme_check_pieces (&scheme, state, error))
    refuse (self, state, reached->len > 0 ? reached : closest, error);
  return NULL;
}
