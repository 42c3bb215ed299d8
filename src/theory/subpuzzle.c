#include "theory/subpuzzle.h"

/* The points of an orbit that turns can reach from the first, in the order in which they were
 * found. Each of the others came from an earlier one, its parent, by one turn. */
typedef struct {
  const RubixOrbit *orbit;
  guint n_points;
  guint8 points[RUBIX_MAX_ORBIT], parents[RUBIX_MAX_ORBIT];
  RubixMove moves[RUBIX_MAX_ORBIT];
} Tree;

static void
list_turns (RubixSubpuzzle *self, const GArray *blocks)
{
  self->turns = g_new (RubixTurn, (gsize) blocks->len * RUBIX_MAX_PERIOD);
  for (guint i = 0; i < blocks->len; i++) {
    const RubixMove layers = g_array_index (blocks, RubixMove, i);
    const RubixAxis *axis = rubix_puzzle_get_axis (self->puzzle, layers.axis);
    const guint8 period = (guint8) (axis->order / axis->step);
    const guint16 block = (guint16) self->n_turns;

    for (guint8 steps = 1; steps < period; steps++)
      self->turns[self->n_turns++] =
          (RubixTurn){ rubix_puzzle_with_amount (self->puzzle, layers, (gint64) steps * axis->step),
                       block, steps, period };
  }
  self->turns = g_renew (RubixTurn, self->turns, self->n_turns);
}

static Tree
grow_tree (const RubixSubpuzzle *self, const RubixOrbit *orbit, guint start)
{
  Tree tree = { orbit, 1, { (guint8) start } };
  RubixPointSet seen = (RubixPointSet) 1 << start;

  for (guint8 parent = 0; parent < tree.n_points; parent++)
    for (guint turn = 0; turn < self->n_turns; turn += self->turns[turn].period - 1U) {
      const RubixMove move = self->turns[turn].move;
      const guint point = rubix_orbit_turn (orbit, tree.points[parent], self->puzzle, move);

      if ((seen >> point & 1) != 0)
        continue;
      seen |= (RubixPointSet) 1 << point;
      tree.points[tree.n_points] = (guint8) point;
      tree.parents[tree.n_points] = parent;
      tree.moves[tree.n_points++] = move;
    }
  return tree;
}

/* Finds the twist in place that goes through all the orientations that turns can bring about, as a
 * permutation of the orbit's points. Returns how many those are. Twisting a piece and turning it
 * commute, so a twist at the root of the tree gives it everywhere. */
static guint
find_twist (const Tree *tree, const RubixPuzzle *puzzle, guint8 *twist)
{
  const guint root = tree->points[0];
  guint n_orientations = 1;

  for (guint i = 1; i < tree->n_points; i++) {
    guint8 trial[RUBIX_MAX_ORBIT] = { 0 };
    guint order = 1;

    if ((rubix_orbit_get_place_points (tree->orbit, root) >> tree->points[i] & 1) == 0)
      continue;
    trial[root] = tree->points[i];
    for (guint j = 1; j < tree->n_points; j++)
      trial[tree->points[j]] = (guint8) rubix_orbit_turn (
          tree->orbit, trial[tree->points[tree->parents[j]]], puzzle, tree->moves[j]);
    for (guint point = trial[root]; point != root; point = trial[point])
      order++;
    if (order > n_orientations) {
      n_orientations = order;
      memcpy (twist, trial, sizeof trial);
    }
  }
  return n_orientations;
}

static RubixSuborbit
find_suborbit (const RubixSubpuzzle *sub, const RubixOrbit *orbit, guint start)
{
  const Tree tree = grow_tree (sub, orbit, start);
  guint8 twist[RUBIX_MAX_ORBIT] = { 0 };
  RubixSuborbit self = { orbit, sub->n_points, .distinct = TRUE,
                         .n_orientations = find_twist (&tree, sub->puzzle, twist) };
  RubixPointSet listed = 0;

  for (guint i = 0; i < tree.n_points; i++) {
    guint8 point = tree.points[i];

    if ((listed >> point & 1) != 0)
      continue;
    listed |= rubix_orbit_get_place_points (orbit, point);
    for (guint j = 0; j < self.n_orientations; j++, point = twist[point])
      self.points[self.n_points++] = point;
    self.n_pieces++;
  }
  memset (self.homes, RUBIX_NO_HOME, sizeof self.homes);
  for (guint8 point = 0; point < self.n_points; point++) {
    guint8 *home = &self.homes[orbit->kinds[self.points[point]]];

    self.distinct &= *home == RUBIX_NO_HOME;
    *home = MIN (*home, point);
  }
  return self;
}

static gboolean
has_place (const GArray *suborbits, const RubixOrbit *orbit, guint place)
{
  for (guint i = 0; i < suborbits->len; i++) {
    const RubixSuborbit *known = &g_array_index (suborbits, RubixSuborbit, i);

    for (guint point = 0; known->orbit == orbit && point < known->n_points; point++)
      if (rubix_suborbit_get_place (known, point) == place)
        return TRUE;
  }
  return FALSE;
}

static void
list_suborbits (RubixSubpuzzle *self, const GArray *pieces)
{
  const guint n_pieces = pieces != NULL ? pieces->len : rubix_puzzle_count_pieces (self->puzzle);
  g_autoptr (GArray) suborbits = g_array_new (FALSE, FALSE, sizeof (RubixSuborbit));

  for (guint i = 0; i < n_pieces; i++) {
    guint start;
    const RubixOrbit *orbit = rubix_orbits_locate (
        self->model, pieces != NULL ? g_array_index (pieces, guint, i) : i, &start);

    if (!has_place (suborbits, orbit, start / orbit->n_orientations)) {
      const RubixSuborbit suborbit = find_suborbit (self, orbit, start);

      self->n_points += suborbit.n_points;
      g_array_append_val (suborbits, suborbit);
    }
  }
  self->n_orbits = suborbits->len;
  self->orbits = g_memdup2 (suborbits->data, suborbits->len * sizeof (RubixSuborbit));
}

static void
record_images (RubixSubpuzzle *self, const RubixSuborbit *suborbit)
{
  RubixPoint numbers[RUBIX_MAX_ORBIT] = { 0 };

  for (guint point = 0; point < suborbit->n_points; point++) {
    numbers[suborbit->points[point]] = (RubixPoint) (suborbit->first + point);
    self->goal[suborbit->first + point] =
        suborbit->homes[suborbit->orbit->kinds[suborbit->points[point]]];
  }
  for (guint turn = 0; turn < self->n_turns; turn++)
    for (guint point = 0; point < suborbit->n_points; point++)
      self->images[turn * self->n_points + suborbit->first + point] = numbers[rubix_orbit_turn (
          suborbit->orbit, suborbit->points[point], self->puzzle, self->turns[turn].move)];
}

/* Takes a subpuzzle that has only its puzzle and its turns. */
static RubixSubpuzzle *
add_pieces (RubixSubpuzzle *self, const GArray *pieces)
{
  self->model = rubix_orbits_get (self->puzzle);
  list_suborbits (self, pieces);
  self->images = g_new (RubixPoint, (gsize) self->n_turns * self->n_points + 1);
  self->goal = g_new (guint8, self->n_points);
  for (guint i = 0; i < self->n_orbits; i++)
    record_images (self, &self->orbits[i]);
  return self;
}

RubixSubpuzzle *
rubix_subpuzzle_new (const RubixPuzzle *puzzle, const GArray *pieces, const GArray *blocks)
{
  RubixSubpuzzle *self = g_new0 (RubixSubpuzzle, 1);

  self->puzzle = puzzle;
  list_turns (self, blocks);
  return add_pieces (self, pieces);
}

RubixSubpuzzle *
rubix_subpuzzle_with_pieces (const RubixSubpuzzle *self, const GArray *pieces)
{
  RubixSubpuzzle *other = g_new0 (RubixSubpuzzle, 1);

  other->puzzle = self->puzzle;
  other->n_turns = self->n_turns;
  other->turns = g_memdup2 (self->turns, self->n_turns * sizeof *self->turns);
  return add_pieces (other, pieces);
}

void
rubix_subpuzzle_free (RubixSubpuzzle *self)
{
  rubix_orbits_unref (self->model);
  g_free (self->orbits);
  g_free (self->turns);
  g_free (self->images);
  g_free (self->goal);
  g_free (self);
}

gboolean
rubix_subpuzzle_is_like (const RubixSubpuzzle *self, const RubixSubpuzzle *other)
{
  if (self->n_points != other->n_points || self->n_turns != other->n_turns ||
      self->n_orbits != other->n_orbits)
    return FALSE;
  for (guint i = 0; i < self->n_orbits; i++)
    if (self->orbits[i].n_orientations != other->orbits[i].n_orientations)
      return FALSE;
  for (guint i = 0; i < self->n_turns; i++)
    if (self->turns[i].move.axis != other->turns[i].move.axis)
      return FALSE;
  return memcmp (self->goal, other->goal, self->n_points) == 0 &&
         memcmp (self->images, other->images,
                 (gsize) self->n_turns * self->n_points * sizeof (RubixPoint)) == 0;
}

void
rubix_subpuzzle_read (const RubixSubpuzzle *self, const guint8 *colors, const RubixScheme *scheme,
                      guint8 *homes)
{
  for (const RubixSuborbit *sub = self->orbits; sub < self->orbits + self->n_orbits; sub++)
    for (guint point = 0; point < sub->n_points; point++) {
      const guint8 kind = rubix_point_set_get_first (
          rubix_orbit_match (sub->orbit, sub->points[point], colors, scheme));

      homes[sub->first + point] = kind != RUBIX_NO_HOME ? sub->homes[kind] : RUBIX_NO_HOME;
    }
}

guint
rubix_subpuzzle_count_missing (const RubixSubpuzzle *self, guint index, const guint8 *homes,
                               int *lacking)
{
  const RubixSuborbit *orbit = &self->orbits[index];
  guint n_missing = 0;

  memset (lacking, 0, orbit->n_pieces * sizeof *lacking);
  for (guint point = orbit->first; point < orbit->first + orbit->n_points;
       point += orbit->n_orientations) {
    lacking[self->goal[point] / orbit->n_orientations]++;
    if (homes[point] != RUBIX_NO_HOME)
      lacking[homes[point] / orbit->n_orientations]--;
  }
  for (guint piece = 0; piece < orbit->n_pieces; piece++)
    n_missing += (guint) MAX (lacking[piece], 0);
  return n_missing;
}

guint
rubix_subpuzzle_count_all_missing (const RubixSubpuzzle *self, const guint8 *homes)
{
  int lacking[RUBIX_MAX_ORBIT];
  guint n_missing = 0;

  for (guint i = 0; i < self->n_orbits; i++)
    n_missing += rubix_subpuzzle_count_missing (self, i, homes, lacking);
  return n_missing;
}

gboolean
rubix_suborbit_is_odd (const RubixSuborbit *self, const guint8 *targets)
{
  guint64 seen = 0;
  guint n_cycles = 0;

  for (guint start = 0; start < self->n_pieces; start++) {
    n_cycles += (seen >> start & 1) == 0;
    for (gsize piece = start; (seen >> piece & 1) == 0;
         piece = targets[piece * self->n_orientations] / self->n_orientations)
      seen |= (guint64) 1 << piece;
  }
  return (self->n_pieces - n_cycles) % 2 == 1;
}

guint
rubix_suborbit_sum_twists (const RubixSuborbit *self, const guint8 *targets)
{
  guint sum = 0;

  for (guint point = 0; point < self->n_points; point += self->n_orientations)
    sum += targets[point];
  return sum % self->n_orientations;
}

void
rubix_suborbit_restrict (const RubixSuborbit *self, const RubixPoint *images, guint8 *targets)
{
  for (guint point = 0; point < self->n_points; point++)
    targets[point] = (guint8) (images[self->first + point] - self->first);
}
