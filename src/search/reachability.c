/* Each level of a dense chain chooses the piece for one point, and keeps the points before it. The
 * points with the fewest pieces to choose from come first, and those that do not matter are never
 * reached. Where there is a choice it backtracks, and remembers the arrangements that failed.
 *
 * A fault in one orbit would be met again after every choice in the others. So when the test of all
 * orbits together cannot tell, each is tested alone. */

#include "search/reachability.h"

#include "base/memo.h"
#include "search/index.h"
#include "search/placement.h"
#include "theory/chain.h"

/* A chain on this many points takes about a second. */
#define MAX_POINTS 400
#define MAX_CHAIN_BYTES ((gssize) 32 << 20)

/* Arrangements that one test may look at. */
#define MAX_TRIES 200000

struct RubixReachability {
  const RubixGenerators *generators;
  const GArray *patterns;
  guint n_patterns;
  RubixOrbits *orbits;
  RubixMemo groups;
};

typedef struct {
  const RubixOrbit *orbit;
  guint8 point;
  guint n_choices; /* in the first pattern; more than any if it does not matter there */
} BasePoint;

/* The generators' group, as it acts on the points of some orbits. */
typedef struct {
  GArray *points; /* of BasePoint: those that move */
  RubixChain *chain;
} Group;

typedef struct {
  const RubixReachability *self;
  guint first, end; /* orbits */
  GCancellable *cancellable;
} GroupRequest;

/* Pieces that may end at the same points have one label, which is the first of their homes. */
typedef struct {
  const Group *group;
  RubixPointSet *fitting; /* [base point]: the labels that may end there */
  guint n_levels;         /* after which no point matters */
  gsize stride;
  RubixIndex failures;
  guint n_tries;
} Test;

static const RubixFaceSet *
get_pattern (const RubixReachability *self, guint index)
{
  return &g_array_index (self->patterns, RubixFaceSet,
                         (gsize) index * rubix_puzzle_count_stickers (self->generators->puzzle));
}

static RubixPointSet
list_fitting (const RubixPlacement *placement, const RubixOrbit *orbit, guint point)
{
  RubixPointSet homes = 0;

  for (guint home = 0; home < orbit->n_points; home++)
    homes |= (placement->targets[home] >> point & 1) << home;
  return homes;
}

static gboolean
matters (const RubixReachability *self, const RubixOrbit *orbit)
{
  for (guint i = 0; i < self->n_patterns; i++)
    for (guint point = 0; point < orbit->n_points; point += orbit->n_orientations)
      if (!rubix_pattern_ignores (get_pattern (self, i), orbit, point))
        return TRUE;
  return FALSE;
}

static int
compare_choices (gconstpointer a, gconstpointer b)
{
  return (int) ((const BasePoint *) a)->n_choices - (int) ((const BasePoint *) b)->n_choices;
}

static GArray *
list_points (const RubixReachability *self, guint first, guint end)
{
  GArray *points = g_array_new (FALSE, FALSE, sizeof (BasePoint));

  for (guint i = first; i < end; i++) {
    const RubixOrbit *orbit = rubix_orbits_get_orbit (self->orbits, i);
    RubixPlacement placement;

    if (!matters (self, orbit))
      continue;
    rubix_placement_init (&placement, orbit, get_pattern (self, 0));
    for (guint8 point = 0; point < orbit->n_points; point++) {
      const BasePoint base = { orbit, point,
                               rubix_pattern_ignores (get_pattern (self, 0), orbit, point)
                                   ? RUBIX_MAX_ORBIT + 1
                                   : (guint) __builtin_popcountll (
                                         list_fitting (&placement, orbit, point)) };

      if (rubix_generators_move_piece (self->generators,
                                       orbit->pieces[point / orbit->n_orientations]))
        g_array_append_val (points, base);
    }
  }
  g_array_sort (points, compare_choices);
  return points;
}

static RubixPermutation *
restrict_effect (const GArray *points, const RubixPermutation *effect)
{
  const BasePoint *base = (const BasePoint *) points->data;
  RubixPermutation *restricted = rubix_permutation_new_identity (points->len);

  for (guint i = 0; i < points->len; i++) {
    const guint image = rubix_orbit_follow (base[i].orbit, base[i].point, effect);
    guint j = 0;

    while (base[j].orbit != base[i].orbit || base[j].point != image)
      j++;
    restricted->images[i] = j;
  }
  return restricted;
}

static void
group_free (gpointer data)
{
  Group *group = data;

  g_array_unref (group->points);
  g_clear_pointer (&group->chain, rubix_chain_free);
  g_free (group);
}

/* A group that is too large has no chain. */
static gpointer
group_new (gconstpointer data, GError **error)
{
  const GroupRequest *wanted = data;
  const RubixGenerators *generators = wanted->self->generators;
  g_autoptr (GPtrArray) effects = g_ptr_array_new_with_free_func (g_free);
  Group *group = g_new0 (Group, 1);

  group->points = list_points (wanted->self, wanted->first, wanted->end);
  if (group->points->len > MAX_POINTS)
    return group;
  for (guint i = 0; i < generators->n_generators; i++)
    g_ptr_array_add (effects,
                     restrict_effect (group->points, rubix_generators_get_effect (generators, i)));
  group->chain = rubix_chain_new (effects, RUBIX_CHAIN_DENSE, MAX_CHAIN_BYTES, wanted->cancellable);
  if (g_cancellable_set_error_if_cancelled (wanted->cancellable, error))
    g_clear_pointer (&group, group_free);
  return group;
}

static gboolean
fits_from (const Test *test, guint level, const guint8 *labels)
{
  for (guint point = level; point < test->n_levels; point++)
    if ((test->fitting[point] >> labels[point] & 1) == 0)
      return FALSE;
  return TRUE;
}

/* @labels is followed by room for one more arrangement at each deeper level. */
static gboolean
sift (Test *test, guint level, guint8 *labels)
{
  RubixChain *chain = test->group->chain;
  const guint n_points = test->group->points->len;
  guint8 *next = labels + test->stride;
  guint64 key;

  if (level >= MIN (test->n_levels, rubix_chain_count_levels (chain)))
    return fits_from (test, level, labels);
  memset (labels, 0, level);
  key = rubix_hash_thoroughly (rubix_hash_bytes (labels, test->stride) + level);
  if (rubix_index_find (&test->failures, key) != RUBIX_NONE)
    return FALSE;
  for (guint point = level; point < n_points && test->n_tries < MAX_TRIES; point++) {
    const RubixPermutation *way = rubix_chain_get_representative (chain, level, point);

    if (way == NULL || (test->fitting[level] >> labels[point] & 1) == 0)
      continue;
    test->n_tries++;
    for (guint i = 0; i < n_points; i++)
      next[way->images[i]] = labels[i];
    if (sift (test, level + 1, next))
      return TRUE;
  }
  rubix_index_add (&test->failures, key);
  return FALSE;
}

/* A piece that has no home gets a label that fits nowhere. */
static guint8
read_label (const RubixPlacement *placement, const BasePoint *base, const guint8 *faces)
{
  const RubixScheme usual = rubix_scheme_get_usual ();
  const guint8 home =
      rubix_point_set_get_first (rubix_orbit_match (base->orbit, base->point, faces, &usual));
  guint8 label = 0;

  if (home == RUBIX_NO_HOME)
    return RUBIX_MAX_ORBIT;
  while (placement->targets[label] != placement->targets[home])
    label++;
  return label;
}

static RubixReach
test_group (const Group *group, const RubixFaceSet *pattern, const guint8 *faces)
{
  const guint n_points = group->points->len;
  const gsize stride = (gsize) (n_points + 8) / 8 * 8;
  g_autofree RubixPointSet *fitting = g_new0 (RubixPointSet, n_points + 1);
  g_autofree guint8 *labels = g_malloc0 (stride * (n_points + 2));
  Test test = { group, fitting, .stride = stride };
  RubixPlacement placement = { { 0 } };
  gboolean is_reached;

  for (guint i = 0; i < n_points; i++) {
    const BasePoint *base = &g_array_index (group->points, BasePoint, i);

    if (i == 0 || base->orbit != base[-1].orbit)
      rubix_placement_init (&placement, base->orbit, pattern);
    labels[i] = read_label (&placement, base, faces);
    fitting[i] = G_MAXUINT64;
    if (!rubix_pattern_ignores (pattern, base->orbit, base->point)) {
      fitting[i] = list_fitting (&placement, base->orbit, base->point);
      test.n_levels = i + 1;
    }
  }
  is_reached = sift (&test, 0, labels);
  rubix_index_clear (&test.failures);
  if (is_reached)
    return RUBIX_REACH_YES;
  return test.n_tries < MAX_TRIES ? RUBIX_REACH_NO : RUBIX_REACH_UNKNOWN;
}

static RubixReach
test_orbits (RubixReachability *self, const GroupRequest *wanted, guint pattern,
             const guint8 *faces)
{
  g_autofree char *key = g_strdup_printf ("%u-%u", wanted->first, wanted->end);
  const Group *group =
      rubix_memo_get (&self->groups, key, group_new, wanted, wanted->cancellable, NULL);

  return group != NULL && group->chain != NULL
             ? test_group (group, get_pattern (self, pattern), faces)
             : RUBIX_REACH_UNKNOWN;
}

RubixReachability *
rubix_reachability_new (const RubixGenerators *generators, const GArray *patterns)
{
  RubixReachability *self = g_new0 (RubixReachability, 1);

  self->generators = generators;
  self->patterns = patterns;
  self->n_patterns = patterns->len / rubix_puzzle_count_stickers (generators->puzzle);
  self->orbits = rubix_orbits_get (generators->puzzle);
  self->groups.unref = group_free;
  return self;
}

void
rubix_reachability_free (RubixReachability *self)
{
  rubix_memo_clear (&self->groups);
  rubix_orbits_unref (self->orbits);
  g_free (self);
}

RubixReach
rubix_reachability_test (RubixReachability *self, const guint8 *faces, GCancellable *cancellable)
{
  const guint n_orbits = rubix_orbits_count (self->orbits);
  RubixReach best = RUBIX_REACH_NO;

  for (guint pattern = 0; pattern < self->n_patterns && best != RUBIX_REACH_YES; pattern++) {
    RubixReach reach =
        test_orbits (self, &(GroupRequest){ self, 0, n_orbits, cancellable }, pattern, faces);

    for (guint i = 0; i < n_orbits && reach == RUBIX_REACH_UNKNOWN; i++)
      if (test_orbits (self, &(GroupRequest){ self, i, i + 1, cancellable }, pattern, faces) ==
          RUBIX_REACH_NO)
        reach = RUBIX_REACH_NO;
    best = reach != RUBIX_REACH_NO ? reach : best;
  }
  return best;
}
