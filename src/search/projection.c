#include "search/projection.h"

#include "base/hash.h"

/* Pieces, each in one orientation or in several, by their homes. */
typedef struct {
  const RubixOrbit *orbit;
  RubixPointSet homes;
  guint rank; /* the lowest are tracked */
  guint first_token;
} Class;

static guint
count_points (RubixPointSet points)
{
  return (guint) __builtin_popcountll (points);
}

static RubixPointSet
list_targets (const RubixPlacement *placement, RubixPointSet homes)
{
  RubixPointSet targets = 0;

  for (; homes != 0; homes &= homes - 1)
    targets |= placement->targets[__builtin_ctzll (homes)];
  return targets;
}

/* Adds the homes that may end at the same points as @homes, until there are no more. */
static RubixPointSet
complete_class (const RubixOrbit *orbit, const GArray *placements, RubixPointSet homes)
{
  for (RubixPointSet before = 0; homes != before;) {
    before = homes;
    for (guint i = 0; i < placements->len; i++) {
      const RubixPlacement *placement = &g_array_index (placements, RubixPlacement, i);
      const RubixPointSet targets = list_targets (placement, homes);

      for (guint home = 0; home < orbit->n_points; home++)
        homes |= (RubixPointSet) ((placement->targets[home] & targets) != 0) << home;
    }
  }
  return homes;
}

static gboolean
moves_any (const RubixProjection *self, const RubixOrbit *orbit, RubixPointSet points)
{
  for (; points != 0; points &= points - 1)
    if (rubix_generators_move_piece (
            self->generators,
            orbit->pieces[rubix_point_set_get_first (points) / orbit->n_orientations]))
      return TRUE;
  return FALSE;
}

/* Where each pattern lets the pieces of @orbit end. NULL if one of them has no way. */
static GArray *
list_placements (const RubixProjection *self, const RubixOrbit *orbit, const GArray *patterns)
{
  const guint n_stickers = rubix_puzzle_count_stickers (self->generators->puzzle);
  g_autoptr (GArray) placements = g_array_new (FALSE, FALSE, sizeof (RubixPlacement));

  g_array_set_size (placements, patterns->len / n_stickers);
  for (guint i = 0; i < placements->len; i++)
    if (!rubix_placement_init (&g_array_index (placements, RubixPlacement, i), orbit,
                               &g_array_index (patterns, RubixFaceSet, (gsize) i * n_stickers)))
      return NULL;
  return g_steal_pointer (&placements);
}

static int
compare_ranks (gconstpointer a, gconstpointer b)
{
  return (int) ((const Class *) a)->rank - (int) ((const Class *) b)->rank;
}

/* Lists the classes that tell something, which leaves out the other orientations of a class, one
 * that never moves, and the largest of those with no orientation, which has the places that the
 * rest leave. Ranks make the orbits take turns, each with pieces from all over the puzzle. */
static void
list_classes (const RubixProjection *self, const RubixOrbit *orbit, const GArray *placements,
              GArray *classes)
{
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (Class));
  guint64 covered = 0;
  guint rest = RUBIX_NONE, rest_size = 0, n_before = 0;

  for (guint place = 0; place < orbit->n_places; place++) {
    Class class = { orbit, (RubixPointSet) 1 << place * orbit->n_orientations };
    guint64 places;

    if (covered >> place & 1)
      continue;
    class.homes = complete_class (orbit, placements, class.homes);
    places = rubix_orbit_get_places (orbit, class.homes);
    covered |= places;
    if (!moves_any (self, orbit, list_targets ((gconstpointer) placements->data, class.homes)))
      continue;
    if (count_points (class.homes) == count_points (places) * orbit->n_orientations &&
        count_points (class.homes) > rest_size) {
      rest = found->len;
      rest_size = count_points (class.homes);
    }
    class.rank = (guint) (rubix_hash_thoroughly (orbit->pieces[place]) >> 48);
    g_array_append_val (found, class);
  }
  if (rest != RUBIX_NONE)
    g_array_remove_index (found, rest);
  g_array_sort (found, compare_ranks);
  for (guint i = 0; i < found->len; i++) {
    Class *class = &g_array_index (found, Class, i);

    n_before += count_points (class->homes);
    class->rank = n_before;
  }
  g_array_append_vals (classes, found->data, found->len);
}

static void
track_class (RubixProjection *self, Class class, const GArray *patterns)
{
  const guint n_stickers = rubix_puzzle_count_stickers (self->generators->puzzle);

  class.first_token = self->n_tokens;
  for (guint i = 0; i < self->goals->len; i++) {
    RubixToken *token = &g_array_index (self->goals, RubixNode, i).tokens[self->n_tracked];
    RubixPlacement placement;

    rubix_placement_init (&placement, class.orbit,
                          &g_array_index (patterns, RubixFaceSet, (gsize) i * n_stickers));
    for (RubixPointSet points = list_targets (&placement, class.homes); points != 0;
         points &= points - 1)
      *token++ = (RubixToken) (class.first_token + rubix_point_set_get_first (points));
  }
  self->n_tracked += count_points (class.homes);
  self->n_tokens += class.orbit->n_points;
  g_array_append_val (self->classes, class);
}

static int
compare_orbits (gconstpointer a, gconstpointer b)
{
  return (int) ((const Class *) a)->orbit->pieces[0] - (int) ((const Class *) b)->orbit->pieces[0];
}

static void
fill_tables (RubixProjection *self)
{
  const RubixGenerators *generators = self->generators;

  self->n_blocks = (generators->n_powers + RUBIX_HASH_BLOCK - 1) / RUBIX_HASH_BLOCK;
  self->successors = g_new (RubixToken, (gsize) generators->n_powers * self->n_tokens + 1);
  self->keys = g_new0 (guint64, (gsize) self->n_blocks * RUBIX_HASH_BLOCK * self->n_tokens + 1);
  g_array_sort (self->classes, compare_orbits);
  for (guint power = 0; power < generators->n_powers; power++) {
    const gsize block = (gsize) power / RUBIX_HASH_BLOCK * self->n_tokens;
    guint images[RUBIX_MAX_ORBIT] = { 0 };

    for (guint i = 0; i < self->classes->len; i++) {
      const Class *class = &g_array_index (self->classes, Class, i);
      const gboolean is_new_orbit = i == 0 || class->orbit != class[-1].orbit;

      for (guint point = 0; point < class->orbit->n_points; point++) {
        const guint token = class->first_token + point;

        if (is_new_orbit)
          images[point] =
              rubix_orbit_follow (class->orbit, point, generators->powers[power].effect);
        self->successors[power * self->n_tokens + token] =
            (RubixToken) (class->first_token + images[point]);
        self->keys[(block + token) * RUBIX_HASH_BLOCK + power % RUBIX_HASH_BLOCK] =
            rubix_hash_thoroughly (class->first_token + images[point]);
      }
    }
  }
}

RubixProjection *
rubix_projection_new (const RubixGenerators *generators, const GArray *patterns)
{
  g_autoptr (RubixProjection) self = g_new0 (RubixProjection, 1);
  g_autoptr (GArray) classes = g_array_new (FALSE, FALSE, sizeof (Class));

  self->generators = generators;
  self->orbits = rubix_orbits_get (generators->puzzle);
  self->classes = g_array_new (FALSE, FALSE, sizeof (Class));
  self->goals = g_array_new (FALSE, FALSE, sizeof (RubixNode));
  for (guint i = 0; i < patterns->len / rubix_puzzle_count_stickers (generators->puzzle); i++)
    g_array_append_vals (self->goals, &(RubixNode){ .allowed = generators->all }, 1);
  for (guint i = 0; i < rubix_orbits_count (self->orbits); i++) {
    const RubixOrbit *orbit = rubix_orbits_get_orbit (self->orbits, i);
    g_autoptr (GArray) placements = list_placements (self, orbit, patterns);

    if (placements == NULL)
      return NULL;
    list_classes (self, orbit, placements, classes);
  }
  g_array_sort (classes, compare_ranks);
  for (guint i = 0; i < classes->len; i++) {
    const Class class = g_array_index (classes, Class, i);

    if (self->n_tracked + count_points (class.homes) <= RUBIX_MAX_TRACKED)
      track_class (self, class, patterns);
  }
  fill_tables (self);
  return g_steal_pointer (&self);
}

void
rubix_projection_free (RubixProjection *self)
{
  rubix_orbits_unref (self->orbits);
  g_array_unref (self->classes);
  g_array_unref (self->goals);
  g_free (self->successors);
  g_free (self->keys);
  g_free (self);
}

gsize
rubix_projection_count_bytes (const RubixProjection *self)
{
  return (gsize) self->n_blocks * RUBIX_HASH_BLOCK * self->n_tokens *
         (sizeof *self->successors + sizeof *self->keys);
}

gboolean
rubix_projection_read (const RubixProjection *self, const guint8 *faces, RubixNode *node)
{
  const RubixScheme usual = rubix_scheme_get_usual ();
  RubixPointSet found_at[RUBIX_MAX_ORBIT + 1] = { 0 }; /* [home], and last those with none */
  RubixToken *token = node->tokens;

  *node = (RubixNode){ .allowed = self->generators->all };
  for (guint i = 0; i < self->classes->len; i++) {
    const Class *class = &g_array_index (self->classes, Class, i);
    RubixPointSet points = 0;

    if (i == 0 || class->orbit != class[-1].orbit) {
      memset (found_at, 0, sizeof found_at);
      for (guint point = 0; point < class->orbit->n_points; point++)
        found_at[__builtin_ctzll (rubix_orbit_match (class->orbit, point, faces, &usual) |
                                  (RubixPointSet) 1 << RUBIX_MAX_ORBIT)] |= (RubixPointSet) 1
                                                                            << point;
    }
    for (RubixPointSet homes = class->homes; homes != 0; homes &= homes - 1)
      points |= found_at[__builtin_ctzll (homes)];
    if (count_points (points) != count_points (class->homes))
      return FALSE;
    for (; points != 0; points &= points - 1)
      *token++ = (RubixToken) (class->first_token + rubix_point_set_get_first (points));
  }
  return TRUE;
}

guint64
rubix_projection_hash (const RubixProjection *self, const RubixNode *node)
{
  guint64 hash = 0;

  for (guint i = 0; i < self->n_tracked; i++)
    hash += rubix_hash_thoroughly (node->tokens[i]);
  return hash;
}
