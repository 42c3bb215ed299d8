/* Each subpuzzle is read against a goal. A piece that cannot be where it is gets the blame. If
 * there is none, single twists and swaps are tried until one makes the subpuzzle solvable. Of
 * several faults, the one whose code comes first is reported. */

#include "check/faults.h"

#include <glib/gi18n.h>

/* One subpuzzle of a state, as seen from one goal. */
typedef struct {
  const RubixSubpuzzle *sub;
  const RubixMembership *membership;
  const guint8 *colors;
  const RubixScheme *goal;
  guint8 *homes;
} Reading;

static guint
get_piece (const RubixSuborbit *orbit, guint point)
{
  return orbit->orbit->pieces[rubix_suborbit_get_place (orbit, point)];
}

static void
note (RubixFault *first, RubixFault fault)
{
  if (fault.code < first->code ||
      (fault.code == first->code && first->piece == RUBIX_NONE && fault.piece != RUBIX_NONE))
    *first = fault;
}

/* Three stickers do not make a corner: the edges of a flat cuboid have as many. */
static RubixError
get_twist_code (const Reading *reading, const RubixSuborbit *orbit)
{
  const RubixPuzzle *puzzle = reading->sub->puzzle;

  for (guint piece = 0; piece < rubix_puzzle_count_pieces (puzzle); piece++)
    if (rubix_puzzle_get_piece (puzzle, piece)->n_stickers > orbit->orbit->n_stickers)
      return RUBIX_ERROR_FLIP;
  return orbit->orbit->n_stickers > 2 ? RUBIX_ERROR_TWIST : RUBIX_ERROR_FLIP;
}

/* Whether the piece at @point has the colors of one that is lacking, in some other order. */
static gboolean
is_turned_around (const Reading *reading, const RubixSuborbit *orbit, guint point,
                  const int *lacking)
{
  const guint32 shown =
      rubix_orbit_read_faces (orbit->orbit, orbit->points[point], reading->colors, reading->goal);

  for (guint piece = 0; piece < orbit->n_pieces; piece++)
    if (lacking[piece] > 0 &&
        orbit->orbit->faces[rubix_suborbit_get_place (orbit, piece * orbit->n_orientations)] ==
            shown)
      return TRUE;
  return FALSE;
}

static void
blame_wrong_pieces (const Reading *reading, const RubixSuborbit *orbit, const int *lacking,
                    RubixFault *first)
{
  const guint8 *homes = &reading->homes[orbit->first];

  for (guint point = 0; point < orbit->n_points; point += orbit->n_orientations) {
    const gboolean surplus =
        homes[point] != RUBIX_NO_HOME && lacking[homes[point] / orbit->n_orientations] < 0;
    RubixFault fault = { RUBIX_ERROR_UNREACHABLE, get_piece (orbit, point), RUBIX_NONE };

    /* Among look-alikes there is no telling which is one too many. */
    if (homes[point] != RUBIX_NO_HOME && !(surplus && orbit->distinct))
      continue;
    for (guint other = point + orbit->n_orientations; surplus && other < orbit->n_points;
         other += orbit->n_orientations)
      if (homes[other] / orbit->n_orientations == homes[point] / orbit->n_orientations)
        fault.twin = get_piece (orbit, other);
    if (is_turned_around (reading, orbit, point, lacking))
      fault.code = get_twist_code (reading, orbit);
    note (first, fault);
  }
}

/* Whether the twists add up to something, although those of every turn add up to nothing. This
 * holds whatever else is wrong. */
static gboolean
has_stray_twist (const Reading *reading, const RubixSuborbit *orbit)
{
  guint8 targets[RUBIX_MAX_ORBIT];

  if (rubix_suborbit_sum_twists (orbit, &reading->homes[orbit->first]) == 0)
    return FALSE;
  for (guint turn = 0; turn < reading->sub->n_turns; turn++) {
    rubix_suborbit_restrict (orbit, rubix_subpuzzle_get_images (reading->sub, turn), targets);
    if (rubix_suborbit_sum_twists (orbit, targets) != 0)
      return FALSE;
  }
  return TRUE;
}

/* Whether all would be well if the piece at @a changed places with the one at @b, or were twisted
 * onto @b if that is one of its own orientations. */
static gboolean
is_fixed_by (const Reading *reading, const RubixSuborbit *orbit, guint a, guint b)
{
  guint8 *homes = &reading->homes[orbit->first];
  guint8 before[RUBIX_MAX_ORBIT];
  gboolean fixed;

  memcpy (before, homes, orbit->n_points);
  for (guint twist = 0; twist < orbit->n_orientations; twist++) {
    const guint other = b - b % orbit->n_orientations + (b + twist) % orbit->n_orientations;

    homes[a + twist] = before[other];
    if (b >= a + orbit->n_orientations)
      homes[other] = before[a + twist];
  }
  fixed = rubix_membership_test (reading->membership, reading->homes);
  memcpy (homes, before, orbit->n_points);
  return fixed;
}

static void
blame_arrangement (const Reading *reading, guint index, RubixFault *first)
{
  const RubixSuborbit *orbit = &reading->sub->orbits[index];
  const RubixError twist_code = get_twist_code (reading, orbit);
  /* In a free orbit, any piece is as good as another. */
  const guint end = rubix_membership_is_free (reading->membership, index)
                        ? orbit->n_orientations + 1
                        : orbit->n_points;

  if (has_stray_twist (reading, orbit))
    note (first, (RubixFault){ twist_code, RUBIX_NONE, RUBIX_NONE });
  for (guint a = 0; a < end; a += orbit->n_orientations)
    for (guint b = a + 1; b < end; b++) {
      const RubixError code = b < a + orbit->n_orientations ? twist_code : RUBIX_ERROR_PARITY;

      if (code < first->code && is_fixed_by (reading, orbit, a, b))
        note (first, (RubixFault){ code, RUBIX_NONE, RUBIX_NONE });
    }
}

static void
blame (const RubixSubpuzzle *sub, const RubixMembership *membership, const guint8 *colors,
       const RubixScheme *goal, RubixFault *first)
{
  g_autofree guint8 *homes = g_malloc (sub->n_points);
  const Reading *reading = &(Reading){ sub, membership, colors, goal, homes };
  gboolean has_wrong_pieces;

  rubix_subpuzzle_read (sub, colors, goal, homes);
  has_wrong_pieces = rubix_subpuzzle_count_all_missing (sub, homes) > 0;
  if (!has_wrong_pieces && rubix_membership_test (membership, homes))
    return;
  for (guint i = 0; i < sub->n_orbits; i++) {
    const RubixSuborbit *orbit = &sub->orbits[i];
    int lacking[RUBIX_MAX_ORBIT];

    if (!has_wrong_pieces)
      blame_arrangement (reading, i, first);
    else if (rubix_subpuzzle_count_missing (sub, i, homes, lacking) > 0)
      blame_wrong_pieces (reading, orbit, lacking, first);
    else if (has_stray_twist (reading, orbit))
      note (first, (RubixFault){ get_twist_code (reading, orbit), RUBIX_NONE, RUBIX_NONE });
  }
}

static char *
describe (const RubixPuzzle *puzzle, RubixFault fault)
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

gboolean
rubix_refuse_arrangement (RubixError code, GError **error)
{
  switch (code) {
  case RUBIX_ERROR_TWIST:
    return rubix_refuse (error, code, _ ("A corner is twisted, which no turns can do"));
  case RUBIX_ERROR_FLIP:
    return rubix_refuse (error, code, _ ("An edge is flipped, which no turns can do"));
  case RUBIX_ERROR_PARITY:
    return rubix_refuse (error, code, _ ("Two pieces are swapped, which no turns can do"));
  default:
    return rubix_refuse (error, code, _ ("No turns can arrange the pieces like this"));
  }
}

RubixFault
rubix_fault_find (const RubixDecomposition *decomposition, const guint8 *colors,
                  const GArray *goals)
{
  const RubixScheme *goal = &g_array_index (goals, RubixScheme, 0);
  RubixFault first = { RUBIX_ERROR_UNREACHABLE, RUBIX_NONE, RUBIX_NONE };

  for (guint i = 0; i < goals->len; i++)
    blame (decomposition->core, decomposition->membership, colors, &goal[i], &first);
  for (guint i = 0; i < decomposition->clusters->len; i++)
    blame (rubix_decomposition_get_cluster (decomposition, i)->checked,
           rubix_decomposition_get_cluster_membership (decomposition, i), colors, goal, &first);
  return first;
}

gboolean
rubix_fault_refuse (RubixFault self, const RubixPuzzle *puzzle, GError **error)
{
  g_autofree char *message = NULL;

  if (self.piece == RUBIX_NONE)
    return rubix_refuse_arrangement (self.code, error);
  message = describe (puzzle, self);
  return rubix_refuse (error, self.code, "%s", message);
}
