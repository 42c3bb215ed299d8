/* Each orbit is an assignment of pieces to places. The prices of its solution tell how much any
 * choice adds to the least cost, which keeps a search for the next best short. */

#include "scan/fit/colorings.h"

#include "scan/assignment.h"
#include "theory/orbits.h"

#define MAX_COLORINGS 48
#define MAX_STEPS 100000

G_STATIC_ASSERT (RUBIX_MAX_ORBIT <= RUBIX_MAX_ASSIGNMENT);

/* The home of the piece in each place of one orbit. */
typedef struct {
  double excess; /* over the least cost */
  guint8 homes[RUBIX_MAX_ORBIT];
} Filling;

typedef struct {
  const RubixOrbit *orbit;
  guint8 colors[RUBIX_MAX_ORBIT][RUBIX_MAX_ORDER]; /* [home][sticker] */
  double costs[RUBIX_MAX_ORBIT][RUBIX_MAX_ORBIT];  /* [place][home] */
  RubixAssignment assignment;

  /* The search. Pieces that look alike are in stock under the first of them. */
  guint stock[RUBIX_MAX_ORBIT];
  Filling filling;
  double budget;
  guint n_steps;
  GArray *fillings;
} Problem;

/* Returns the least cost. */
static double
problem_solve (Problem *self, const RubixPuzzle *puzzle, const RubixScheme *scheme,
               const RubixSighting *const *sightings)
{
  const RubixOrbit *orbit = self->orbit;

  for (guint home = 0; home < orbit->n_points; home++)
    for (guint i = 0; i < orbit->n_stickers; i++)
      self->colors[home][i] = (guint8) rubix_scheme_find_color (
          scheme,
          rubix_puzzle_get_sticker (puzzle, rubix_orbit_get_stickers (orbit, home)[i])->face);
  self->assignment.size = orbit->n_places;
  for (guint place = 0; place < orbit->n_places; place++) {
    const guint *stickers = rubix_orbit_get_stickers (orbit, place * orbit->n_orientations);

    for (guint home = 0; home < orbit->n_points; home++) {
      double cost = 0, *least = &self->assignment.costs[place][home / orbit->n_orientations];

      for (guint i = 0; i < orbit->n_stickers; i++)
        cost += sightings[stickers[i]]->costs[self->colors[home][i]];
      self->costs[place][home] = cost;
      *least = home % orbit->n_orientations == 0 ? cost : MIN (*least, cost);
    }
  }
  return rubix_assignment_solve (&self->assignment);
}

static void
problem_record (Problem *self)
{
  guint rank = self->fillings->len;

  while (rank > 0 &&
         g_array_index (self->fillings, Filling, rank - 1).excess > self->filling.excess)
    rank--;
  g_array_insert_val (self->fillings, rank, self->filling);
  if (self->fillings->len < MAX_COLORINGS)
    return;
  g_array_set_size (self->fillings, MAX_COLORINGS);
  self->budget = g_array_index (self->fillings, Filling, MAX_COLORINGS - 1).excess;
}

/* Each place first tries the piece that the solution gives it, so that one is never missed. */
static void
problem_fill (Problem *self, guint place, double excess)
{
  const RubixOrbit *orbit = self->orbit;
  guint start;

  if (place == orbit->n_places) {
    self->filling.excess = excess;
    problem_record (self);
    return;
  }
  start = orbit->kinds[(gsize) self->assignment.columns[place] * orbit->n_orientations];
  start -= start % orbit->n_orientations;
  for (guint i = 0; i < orbit->n_points; i++) {
    const guint home = (start + i) % orbit->n_points, piece = home / orbit->n_orientations;
    const double total = excess + self->costs[place][home] - self->assignment.row_prices[place] -
                         self->assignment.column_prices[piece];

    if (orbit->kinds[home] != home || self->stock[piece] == 0 || total >= self->budget ||
        (++self->n_steps > MAX_STEPS && self->fillings->len > 0))
      continue;
    self->filling.homes[place] = (guint8) home;
    self->stock[piece]--;
    problem_fill (self, place + 1, total);
    self->stock[piece]++;
  }
}

static void
problem_search (Problem *self, double budget)
{
  const RubixOrbit *orbit = self->orbit;

  memset (self->stock, 0, sizeof self->stock);
  for (guint home = 0; home < orbit->n_points; home += orbit->n_orientations)
    self->stock[orbit->kinds[home] / orbit->n_orientations]++;
  self->budget = budget;
  self->n_steps = 0;
  g_array_set_size (self->fillings, 0);
  problem_fill (self, 0, 0);
}

static void
problem_paint (const Problem *self, const Filling *filling, guint8 *colors)
{
  const RubixOrbit *orbit = self->orbit;

  for (guint place = 0; place < orbit->n_places; place++)
    for (guint i = 0; i < orbit->n_stickers; i++)
      colors[rubix_orbit_get_stickers (orbit, place * orbit->n_orientations)[i]] =
          self->colors[filling->homes[place]][i];
}

/* The cheapest ways to go on from @colorings with the fillings of @problem. */
static GPtrArray *
extend (const GPtrArray *colorings, const Problem *problem, gsize size, double budget)
{
  GPtrArray *longer = g_ptr_array_new_with_free_func (g_free);
  guint n_used[MAX_COLORINGS] = { 0 }; /* by coloring: how many fillings it has been given */

  while (longer->len < MAX_COLORINGS) {
    RubixColoring *next;
    guint best = RUBIX_NONE;
    double least = budget;

    for (guint i = 0; i < colorings->len; i++) {
      const double cost = n_used[i] == problem->fillings->len
                              ? budget
                              : ((const RubixColoring *) colorings->pdata[i])->cost +
                                    g_array_index (problem->fillings, Filling, n_used[i]).excess;

      if (cost < least)
        best = i;
      least = MIN (least, cost);
    }
    if (best == RUBIX_NONE)
      break;
    next = g_memdup2 (colorings->pdata[best], size);
    next->cost = least;
    problem_paint (problem, &g_array_index (problem->fillings, Filling, n_used[best]),
                   next->colors);
    n_used[best]++;
    g_ptr_array_add (longer, next);
  }
  return longer;
}

GPtrArray *
rubix_colorings_list (const RubixPuzzle *puzzle, const RubixScheme *scheme,
                      const RubixSighting *const *sightings, double budget)
{
  const gsize size = sizeof (RubixColoring) + rubix_puzzle_count_stickers (puzzle);
  g_autoptr (RubixOrbits) orbits = rubix_orbits_get (puzzle);
  g_autoptr (GArray) fillings = g_array_new (FALSE, FALSE, sizeof (Filling));
  g_autofree Problem *problem = g_new0 (Problem, 1);
  GPtrArray *colorings = g_ptr_array_new_with_free_func (g_free);
  double least = 0;

  problem->fillings = fillings;
  g_ptr_array_add (colorings, g_malloc0 (size));
  for (guint i = 0; i < rubix_orbits_count (orbits); i++) {
    g_autoptr (GPtrArray) shorter = colorings;

    problem->orbit = rubix_orbits_get_orbit (orbits, i);
    least += problem_solve (problem, puzzle, scheme, sightings);
    problem_search (problem, budget);
    colorings = extend (shorter, problem, size, budget);
  }
  for (guint i = 0; i < colorings->len; i++)
    ((RubixColoring *) colorings->pdata[i])->cost += least;
  return colorings;
}

double
rubix_colorings_get_least_cost (const RubixPuzzle *puzzle, const RubixScheme *scheme,
                                const RubixSighting *const *sightings)
{
  g_autoptr (RubixOrbits) orbits = rubix_orbits_get (puzzle);
  g_autofree Problem *problem = g_new (Problem, 1);
  double least = 0;

  for (guint i = 0; i < rubix_orbits_count (orbits); i++) {
    problem->orbit = rubix_orbits_get_orbit (orbits, i);
    least += problem_solve (problem, puzzle, scheme, sightings);
  }
  return least;
}
