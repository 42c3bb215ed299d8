/* The orbits are ordered from last to first. The last needs a 3-cycle that moves nothing else, the
 * one before it may disturb the last, and so on. Any without are left to the factorizer. */

#include "solve/polyhedra/orbit-order.h"

#include <glib/gi18n.h>

#include "solve/polyhedra/orbit-macros.h"

/* The longest words to search among. This doubles whenever a search brings no 3-cycle. */
#define FIRST_LONGEST 40
#define LONGEST_FOR_UNPROVEN 160
#define LONGEST 5120

/* With more than 2 to this many arrangements, the factorizer takes thousands of moves. */
#define MOST_FACTORIZER_BITS 100

/* An orbit with a 3-cycle of the plain length gets one round of search, and one more for every two
 * moves that its shortest is longer. A round's work grows with the puzzle, up to the orbit's share
 * of the whole. */
#define WORK_PER_PIECE 1e6
#define WHOLE_WORK 2.4e8
#define PLAIN_CYCLE 8
#define MAX_ROUNDS 10

/* A wide macro may be this much longer than the 3-cycle. */
#define WIDE_SLACK 8

/* The opening takes on orbits until they have 2 to the least of these arrangements. It is much
 * better at distinct pieces than at look-alikes, so with those it goes on toward the most. */
#define LEAST_OPENING_BITS 45
#define MOST_OPENING_BITS 240

/* Of a piece that has no macros. One that only twists in place needs just one turn. */
#define LONE_COST (3 * RUBIX_COST_OF_MOVE)
#define FACTORIZER_COST (6 * RUBIX_COST_OF_MOVE)

typedef struct {
  RubixCommutatorSearch search;
  const RubixMembership *membership;
  const RubixRequest *request;
  gboolean *given_up;
  GArray *orbits;
  double work; /* of a round */
} Planner;

static void
ordered_clear (gpointer data)
{
  RubixOrderedOrbit *ordered = data;

  g_clear_pointer (&ordered->table, rubix_macro_table_free);
  g_clear_pointer (&ordered->sub, rubix_subpuzzle_free);
}

static gboolean
needs_cycle (const Planner *planner, guint orbit)
{
  return rubix_word_pool_is_pending (planner->search.pool, orbit) && !planner->given_up[orbit] &&
         planner->search.sub->orbits[orbit].n_pieces >= 3;
}

/* A 3-cycle and its setup put two or three pieces right. Look-alikes have more homes. */
static guint
estimate_cost (const RubixSuborbit *orbit, guint cycle_length)
{
  return (cycle_length + 3) * RUBIX_COST_OF_MOVE / (orbit->distinct ? 4 : 7);
}

/* What it would cost to do @last, and before it always the orbit with the shortest 3-cycle. */
static guint
estimate_order (const Planner *planner, guint last, guint length)
{
  const RubixSubpuzzle *core = planner->search.sub;
  g_autofree gboolean *pending = g_new0 (gboolean, core->n_orbits);
  guint cost = 0;

  for (guint i = 0; i < core->n_orbits; i++)
    pending[i] = rubix_word_pool_is_pending (planner->search.pool, i);
  while (last != RUBIX_NONE) {
    cost += core->orbits[last].n_pieces * estimate_cost (&core->orbits[last], length);
    pending[last] = FALSE;
    last = RUBIX_NONE;
    for (guint i = 0; i < core->n_orbits; i++) {
      guint known;

      if (!pending[i] || !needs_cycle (planner, i))
        continue;
      known = MIN (rubix_word_pool_measure_cycle (planner->search.pool, i, pending), FIRST_LONGEST);
      if (last == RUBIX_NONE || known < length) {
        last = i;
        length = known;
      }
    }
  }
  return cost;
}

/* Look-alikes mind a long 3-cycle less, and the opening is more likely to take on a small orbit. */
static gboolean
is_better_last (const RubixSuborbit *a, const RubixSuborbit *b)
{
  return a->distinct != b->distinct ? b->distinct : a->n_pieces > b->n_pieces;
}

/* The orbit that is best done last, or RUBIX_NONE. */
static guint
choose_orbit (const Planner *planner, guint *cycle_length)
{
  const RubixSuborbit *orbits = planner->search.sub->orbits;
  guint best = RUBIX_NONE, least = G_MAXUINT;

  for (guint i = 0; i < planner->search.sub->n_orbits; i++) {
    const guint length =
        needs_cycle (planner, i) ? rubix_orbit_measure_cycle (&planner->search, i) : G_MAXUINT;
    const guint cost = length < G_MAXUINT ? estimate_order (planner, i, length) : G_MAXUINT;

    if (cost < least ||
        (cost == least && best != RUBIX_NONE && is_better_last (&orbits[i], &orbits[best]))) {
      best = i;
      least = cost;
      *cycle_length = length;
    }
  }
  return best;
}

/* An orbit whose pieces go about in blocks has some 3-cycles, but never all. */
static void
add_orbit (Planner *planner, guint number, guint cycle_length)
{
  const RubixSuborbit *orbit = &planner->search.sub->orbits[number];
  RubixOrderedOrbit ordered = { number, .cost = estimate_cost (orbit, cycle_length) };
  g_autoptr (GArray) pieces = g_array_new (FALSE, FALSE, sizeof (guint));

  g_array_append_val (pieces, orbit->orbit->pieces[rubix_suborbit_get_place (orbit, 0)]);
  ordered.sub = rubix_subpuzzle_with_pieces (planner->search.sub, pieces);
  ordered.table = rubix_orbit_collect_macros (&planner->search, number, ordered.sub);
  if (ordered.table == NULL) {
    planner->given_up[number] = TRUE;
    ordered_clear (&ordered);
    return;
  }
  rubix_word_pool_release (planner->search.pool, number);
  g_array_prepend_val (planner->orbits, ordered);
}

/* How long a word is worth searching for. A proven free orbit is sure to have a 3-cycle. */
static guint
choose_length_limit (const Planner *planner)
{
  guint longest = 0;

  for (guint i = 0; i < planner->search.sub->n_orbits; i++)
    if (needs_cycle (planner, i))
      longest =
          MAX (longest,
               rubix_membership_is_free (planner->membership, i) ? LONGEST : LONGEST_FOR_UNPROVEN);
  return longest;
}

/* The logarithm of the number of its arrangements. */
static double
count_bits (const RubixSubpuzzle *core, const RubixSuborbit *orbit)
{
  guint counts[RUBIX_MAX_ORBIT] = { 0 };
  double bits = 0;

  for (guint i = 0; i < orbit->n_pieces; i++) {
    const guint kind = core->goal[orbit->first + i * orbit->n_orientations] / orbit->n_orientations;

    bits += log2 ((i + 1.0) * orbit->n_orientations / ++counts[kind]);
  }
  return bits;
}

/* Longer words take longer to try. That is worth it only while much is left to the factorizer. */
static double
widen_work (const Planner *planner, guint longest)
{
  const RubixSubpuzzle *core = planner->search.sub;
  double bits = 0;

  for (guint i = 0; i < core->n_orbits; i++)
    bits += needs_cycle (planner, i) ? count_bits (core, &core->orbits[i]) : 0;
  return bits > MOST_FACTORIZER_BITS ? planner->work * longest / FIRST_LONGEST : planner->work;
}

/* Tells whether it found a 3-cycle for one more orbit. */
static gboolean
order_next_orbit (Planner *planner)
{
  guint longest = FIRST_LONGEST, length = 0, orbit = choose_orbit (planner, &length);

  for (; orbit == RUBIX_NONE; longest *= 2) {
    if (longest > choose_length_limit (planner))
      return FALSE;
    rubix_commutator_search_run (&planner->search, longest, widen_work (planner, longest));
    orbit = choose_orbit (planner, &length);
  }
  for (guint round = 0; round < MAX_ROUNDS && PLAIN_CYCLE + 2 * round <= length; round++) {
    rubix_commutator_search_run (&planner->search, length + WIDE_SLACK, planner->work);
    orbit = choose_orbit (planner, &length);
  }
  add_orbit (planner, orbit, length);
  return TRUE;
}

static double
choose_work (const RubixSubpuzzle *core)
{
  guint n_orbits = 0;

  for (guint i = 0; i < core->n_orbits; i++)
    n_orbits += core->orbits[i].n_pieces >= 3;
  return MIN (WORK_PER_PIECE * rubix_puzzle_count_pieces (core->puzzle),
              WHOLE_WORK / MAX (n_orbits, 1));
}

static void
order_orbits (GArray *orbits, const RubixDecomposition *decomposition, const RubixRequest *request)
{
  const RubixSubpuzzle *core = decomposition->core;
  g_autoptr (RubixWordSymmetries) symmetries = rubix_word_symmetries_new (core);
  g_autoptr (RubixWordPool) pool = rubix_word_pool_new (core, symmetries);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autofree gboolean *given_up = g_new0 (gboolean, core->n_orbits);
  Planner planner = { { core, symmetries, pool, random, request->cancellable },
                      decomposition->membership,
                      request,
                      given_up,
                      orbits,
                      choose_work (core) };

  rubix_commutator_search_start (&planner.search);
  do
    rubix_request_report (request, &(RubixProgress){ _ ("Finding algorithms for this puzzle"),
                                                     (double) orbits->len / core->n_orbits });
  while (!g_cancellable_is_cancelled (request->cancellable) && order_next_orbit (&planner));
}

/* A wrong piece also costs what its macro spoils of the next orbit that the opening has done. */
static guint *
weigh_opening (const RubixSubpuzzle *core, const GArray *orbits, const gboolean *is_free)
{
  guint *costs = g_new0 (guint, core->n_orbits);
  guint n_taken = 0, next_cost = 0;
  double bits = 0;

  for (guint i = 0; i < core->n_orbits; i++)
    bits += is_free[i] ? 0 : count_bits (core, &core->orbits[i]);
  for (; n_taken < orbits->len; n_taken++) {
    const RubixSuborbit *orbit =
        &core->orbits[g_array_index (orbits, RubixOrderedOrbit, n_taken).orbit];
    const gboolean is_enough = bits > LEAST_OPENING_BITS;

    bits += count_bits (core, orbit);
    if (is_enough && (!orbit->distinct || bits > MOST_OPENING_BITS))
      break;
  }
  while (n_taken-- > 0) {
    const RubixOrderedOrbit *ordered = &g_array_index (orbits, RubixOrderedOrbit, n_taken);

    costs[ordered->orbit] = ordered->cost + next_cost;
    next_cost = ordered->cost;
  }
  for (guint i = 0; i < core->n_orbits; i++)
    if (!is_free[i] && core->orbits[i].n_points > 1)
      costs[i] = core->orbits[i].n_pieces == 1 ? LONE_COST : FACTORIZER_COST + next_cost;
  return costs;
}

RubixOrbitOrder *
rubix_orbit_order_new (const RubixDecomposition *decomposition, const RubixRequest *request)
{
  const RubixSubpuzzle *core = decomposition->core;
  g_autoptr (RubixOrbitOrder) self = g_new0 (RubixOrbitOrder, 1);
  g_autofree gboolean *is_free = g_new0 (gboolean, core->n_orbits);

  self->orbits = g_array_new (FALSE, FALSE, sizeof (RubixOrderedOrbit));
  g_array_set_clear_func (self->orbits, ordered_clear);
  order_orbits (self->orbits, decomposition, request);
  for (guint i = 0; i < self->orbits->len; i++)
    is_free[g_array_index (self->orbits, RubixOrderedOrbit, i).orbit] = TRUE;
  self->factorizer = rubix_factorizer_new (core, is_free, request->cancellable);
  if (self->factorizer == NULL || g_cancellable_is_cancelled (request->cancellable))
    return NULL;
  self->opening_costs = weigh_opening (core, self->orbits, is_free);
  self->encoding = rubix_encoding_new (core, self->opening_costs, core->goal);
  self->heuristic = rubix_heuristic_new (self->encoding);
  return g_steal_pointer (&self);
}

void
rubix_orbit_order_free (RubixOrbitOrder *self)
{
  g_clear_pointer (&self->heuristic, rubix_heuristic_free);
  g_clear_pointer (&self->encoding, rubix_encoding_free);
  g_clear_pointer (&self->factorizer, rubix_factorizer_free);
  g_free (self->opening_costs);
  g_array_unref (self->orbits);
  g_free (self);
}
