#include "solve/polyhedra/soft-distances.h"

/* A walk goes on with this chance after each turn that changes its case. */
#define PERSISTENCE 0.7
#define N_STEPS 10

/* Distances are raised to this, so that a case that is one turn away keeps most of its credit. */
#define POWER 1.4

static RubixSoftDistances *
create (const RubixEncodedOrbit *a, const RubixEncodedOrbit *b)
{
  const guint n_cases = a->suborbit->n_points * (b != NULL ? RUBIX_MAX_ORBIT : 1);
  RubixSoftDistances *self = g_new (RubixSoftDistances, 1);

  *self = (RubixSoftDistances){
    { a, b }, n_cases, g_new0 (gboolean, n_cases), g_new0 (double, n_cases)
  };
  return self;
}

void
rubix_soft_distances_free (RubixSoftDistances *self)
{
  g_free (self->is_goal);
  g_free (self->distances);
  g_free (self);
}

guint
rubix_soft_distances_turn (const RubixSoftDistances *self, guint from, guint turn)
{
  const guint start = turn * RUBIX_MAX_ORBIT;

  if (self->orbits[1] == NULL)
    return self->orbits[0]->images[start + from];
  return (guint) self->orbits[0]->images[start + from / RUBIX_MAX_ORBIT] * RUBIX_MAX_ORBIT +
         self->orbits[1]->images[start + from % RUBIX_MAX_ORBIT];
}

/* Whether the one piece has moved, or just one of the two. */
static gboolean
is_step (const RubixSoftDistances *self, guint from, guint to)
{
  return from != to && (self->orbits[1] == NULL || from / RUBIX_MAX_ORBIT == to / RUBIX_MAX_ORBIT ||
                        from % RUBIX_MAX_ORBIT == to % RUBIX_MAX_ORBIT);
}

/* The chance, from each case, that a walk reaches the goal before it ends. */
static double *
walk (const RubixSoftDistances *self, guint n_turns)
{
  g_autofree guint16 *next = g_new0 (guint16, (gsize) self->n_cases * n_turns);
  g_autofree guint *counts = g_new0 (guint, self->n_cases);
  double *chances = g_new0 (double, self->n_cases);

  for (guint from = 0; from < self->n_cases; from++)
    for (guint turn = 0; turn < n_turns; turn++) {
      const guint to = rubix_soft_distances_turn (self, from, turn);

      if (is_step (self, from, to))
        next[from * n_turns + counts[from]++] = (guint16) to;
    }
  for (guint step = 0; step < N_STEPS; step++) {
    g_autofree double *earlier = g_memdup2 (chances, self->n_cases * sizeof *chances);

    for (guint from = 0; from < self->n_cases; from++) {
      double sum = 0;

      for (guint i = 0; i < counts[from]; i++)
        sum += earlier[next[from * n_turns + i]];
      chances[from] = self->is_goal[from] ? 1 : PERSISTENCE * sum / MAX (counts[from], 1);
    }
  }
  return chances;
}

static void
measure (const RubixSoftDistances *self, guint n_turns)
{
  g_autofree double *chances = walk (self, n_turns);
  double most = RUBIX_EPSILON;

  for (guint i = 0; i < self->n_cases; i++) {
    self->distances[i] = chances[i] > 0 ? pow (-log (chances[i]), POWER) : 0;
    most = fmax (most, self->distances[i]);
  }
  for (guint i = 0; i < self->n_cases; i++)
    self->distances[i] /= most;
}

RubixSoftDistances *
rubix_soft_distances_new_piece (const RubixEncoding *encoding, const RubixEncodedOrbit *orbit,
                                guint place)
{
  RubixSoftDistances *self = create (orbit, NULL);
  const guint8 home = orbit->goal[(gsize) place * orbit->suborbit->n_orientations];

  for (guint point = 0; point < self->n_cases; point++)
    self->is_goal[point] = orbit->goal[point] == home;
  measure (self, encoding->turns->len);
  return self;
}

static int
find_point (const RubixSuborbit *suborbit, guint8 point)
{
  const guint8 *found = memchr (suborbit->points, point, suborbit->n_points);

  return found != NULL ? (int) (found - suborbit->points) : -1;
}

/* Marks the cases in which the two pieces are as at @a and @b, in some grip. These points are
 * numbered by the whole orbits, since a rotation may lead out of the suborbits. */
static void
mark_joined (const RubixSoftDistances *self, const RubixPuzzle *puzzle, guint8 a, guint8 b)
{
  const RubixSuborbit *first = self->orbits[0]->suborbit, *second = self->orbits[1]->suborbit;
  RubixPointSet seen[RUBIX_MAX_ORBIT] = { 0 };
  guint8 queue[RUBIX_MAX_ORBIT][2] = { { a, b } };

  seen[a] = (RubixPointSet) 1 << b;
  for (guint i = 0, n = 1; i < n; i++) {
    const int x = find_point (first, queue[i][0]), y = find_point (second, queue[i][1]);

    if (x >= 0 && y >= 0)
      self->is_goal[x * RUBIX_MAX_ORBIT + y] = TRUE;
    for (guint axis = 0; axis < rubix_puzzle_count_axes (puzzle); axis++) {
      a = first->orbit->rotated[axis * first->orbit->n_points + queue[i][0]];
      b = second->orbit->rotated[axis * second->orbit->n_points + queue[i][1]];
      if ((seen[a] >> b & 1) != 0)
        continue;
      seen[a] |= (RubixPointSet) 1 << b;
      queue[n][0] = a;
      queue[n++][1] = b;
    }
  }
}

RubixSoftDistances *
rubix_soft_distances_new_pair (const RubixEncoding *encoding, const RubixEncodedOrbit *a, guint i,
                               const RubixEncodedOrbit *b, guint j)
{
  RubixSoftDistances *self = create (a, b);

  mark_joined (self, encoding->sub->puzzle,
               a->suborbit->points[(gsize) i * a->suborbit->n_orientations],
               b->suborbit->points[(gsize) j * b->suborbit->n_orientations]);
  measure (self, encoding->turns->len);
  return self;
}
