/* The proof needs only the cycles of a few random elements of the group.
 *
 * 1. By Jordan's theorem, an orbit of n pieces has all the even permutations if some element has a
 *    cycle of prime length p, with n/2 < p < n - 2.
 * 2. If a power of some element moves no piece but twists two differently, the orbit also has all
 *    the twists that add up to zero. Together these make a group W that is its own commutator
 *    subgroup.
 * 3. If a power of some element moves pieces here and nothing in another orbit, then all of W can
 *    be had without disturbing that orbit, for such elements make a normal subgroup.
 * 4. A commutator spares whatever either of its halves spares. So if 3 holds for each other orbit
 *    alone, it holds for all at once.
 *
 * Chance can only leave a free orbit unproven, which costs time and never exactness. */

#include "check/free-orbits.h"

#include "theory/points.h"

#define N_SAMPLES 160
#define POOL_SIZE 8
#define PRODUCTS_PER_SAMPLE 4

typedef struct {
  gboolean all_even, all_twists;
  guint32 piece_orders[N_SAMPLES], point_orders[N_SAMPLES];
} Evidence;

static guint32
find_common_multiple (guint32 a, guint32 b)
{
  guint32 multiple = a;

  while (multiple % b != 0)
    multiple += a;
  return multiple;
}

static gboolean
is_prime (guint number)
{
  for (guint divisor = 2; divisor * divisor <= number; divisor++)
    if (number % divisor == 0)
      return FALSE;
  return number > 1;
}

static void
examine (Evidence *evidence, guint sample, const RubixSuborbit *orbit, const RubixPoint *element)
{
  const guint n_orientations = orbit->n_orientations;
  guint8 targets[RUBIX_MAX_ORBIT];
  guint lengths[RUBIX_MAX_ORBIT] = { 0 }, twists[RUBIX_MAX_ORBIT] = { 0 };
  guint32 piece_order = 1, point_order = 1;

  rubix_suborbit_restrict (orbit, element, targets);
  for (guint piece = 0; piece < orbit->n_pieces; piece++) {
    guint length = 1, point = targets[(gsize) piece * n_orientations];

    for (; point / n_orientations != piece; point = targets[point])
      length++;
    lengths[piece] = length;
    twists[piece] = point % n_orientations;
    piece_order = find_common_multiple (piece_order, length);
    point_order =
        find_common_multiple (point_order, length * (point % n_orientations ? n_orientations : 1));
    evidence->all_even |=
        2 * length > orbit->n_pieces && length + 2 < orbit->n_pieces && is_prime (length);
  }
  for (guint piece = 0; piece < orbit->n_pieces; piece++) {
    twists[piece] = piece_order / lengths[piece] * twists[piece] % n_orientations;
    /* The difference must be one that leads to every other. */
    evidence->all_twists |=
        n_orientations == 1 || (twists[piece] + n_orientations - twists[0]) % n_orientations == 1;
  }
  evidence->piece_orders[sample] = piece_order;
  evidence->point_orders[sample] = point_order;
}

/* Draws the random elements by product replacement. */
static void
gather (const RubixSubpuzzle *sub, Evidence *evidence)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GPtrArray) pool = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < POOL_SIZE; i++) {
    g_ptr_array_add (pool, rubix_points_new_identity (sub->n_points));
    for (guint turn = 0; turn < sub->n_turns; turn++)
      if (sub->turns[turn].steps == 1 && g_rand_boolean (random))
        rubix_points_extend (pool->pdata[i], rubix_subpuzzle_get_images (sub, turn), sub->n_points);
  }
  for (guint step = 0; step < N_SAMPLES * PRODUCTS_PER_SAMPLE; step++) {
    RubixPoint *element = pool->pdata[step % POOL_SIZE];
    const guint other = (step + (guint) g_rand_int_range (random, 1, POOL_SIZE)) % POOL_SIZE;
    const guint turn = (guint) g_rand_int_range (random, 0, (gint32) sub->n_turns);

    rubix_points_extend (element, pool->pdata[other], sub->n_points);
    rubix_points_extend (element, rubix_subpuzzle_get_images (sub, turn), sub->n_points);
    for (guint i = 0; i < sub->n_orbits && step % PRODUCTS_PER_SAMPLE == 0; i++)
      examine (&evidence[i], step / PRODUCTS_PER_SAMPLE, &sub->orbits[i], element);
  }
}

static gboolean
can_spare (const Evidence *moved, const Evidence *spared)
{
  for (guint sample = 0; sample < N_SAMPLES; sample++)
    if (spared->point_orders[sample] % moved->piece_orders[sample] != 0)
      return TRUE;
  return FALSE;
}

gboolean *
rubix_prove_free_orbits (const RubixSubpuzzle *sub)
{
  g_autofree Evidence *evidence = g_new0 (Evidence, sub->n_orbits);
  gboolean *is_free = g_new0 (gboolean, sub->n_orbits);

  if (sub->n_turns > 0)
    gather (sub, evidence);
  for (guint i = 0; i < sub->n_orbits; i++) {
    is_free[i] = evidence[i].all_even && evidence[i].all_twists;
    for (guint other = 0; other < sub->n_orbits && is_free[i]; other++)
      is_free[i] = other == i || can_spare (&evidence[i], &evidence[other]);
  }
  return is_free;
}
