/* The proof needs only the cycles of a few random elements of the group.
 *
 * 1. By Jordan's theorem, an orbit of n pieces has all the even permutations if some element has a
 *    cycle of prime length p, with n/2 < p < n - 2.
 * 2. If a power of some element moves no piece but twists two differently, the orbit also has all
 *    the twists that add up to zero. Together these make a group W that is its own commutator
 * group.
 * 3. If a power of some element moves pieces here and nothing in another orbit, then all of W can
 *    be had without disturbing that orbit, for such elements make a normal subgroup.
 * 4. A commutator spares whatever either of its halves spares. So if 3 holds for each other orbit
 *    alone, it holds for all at once.
 *
 * Chance can only leave a free orbit unproven, which costs time and never exactness. */

#include "solve/general/freedom.h"

#include "solve/general/points.h"

#define N_SAMPLES 160
#define N_MIXERS 8
#define STIRS_PER_SAMPLE 4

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
examine (Evidence *evidence, guint sample, const RubixOrbit *orbit, const RubixPoint *element)
{
  const guint n_sides = orbit->n_sides;
  guint8 targets[RUBIX_MAX_ORBIT];
  guint lengths[RUBIX_MAX_ORBIT] = { 0 }, twists[RUBIX_MAX_ORBIT] = { 0 };
  guint32 piece_order = 1, point_order = 1;

  rubix_orbit_restrict (orbit, element, targets);
  for (guint piece = 0; piece < orbit->n_pieces; piece++) {
    guint length = 1, point = targets[(gsize) piece * n_sides];

    for (; point / n_sides != piece; point = targets[point])
      length++;
    lengths[piece] = length;
    twists[piece] = point % n_sides;
    piece_order = find_common_multiple (piece_order, length);
    point_order = find_common_multiple (point_order, length * (point % n_sides ? n_sides : 1));
    evidence->all_even |=
        2 * length > orbit->n_pieces && length + 2 < orbit->n_pieces && is_prime (length);
  }
  for (guint piece = 0; piece < orbit->n_pieces; piece++) {
    twists[piece] = piece_order / lengths[piece] * twists[piece] % n_sides;
    /* The difference must be one that leads to every other. */
    evidence->all_twists |= n_sides == 1 || (twists[piece] + n_sides - twists[0]) % n_sides == 1;
  }
  evidence->piece_orders[sample] = piece_order;
  evidence->point_orders[sample] = point_order;
}

static void
gather (const RubixPart *part, Evidence *evidence)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GPtrArray) mixers = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < N_MIXERS; i++) {
    g_ptr_array_add (mixers, rubix_points_new_identity (part->n_points));
    for (guint turn = 0; turn < part->n_turns; turn++)
      if (part->turns[turn].steps == 1 && g_rand_boolean (random))
        rubix_points_extend (mixers->pdata[i], rubix_part_get_images (part, turn), part->n_points);
  }
  for (guint stir = 0; stir < N_SAMPLES * STIRS_PER_SAMPLE; stir++) {
    RubixPoint *element = mixers->pdata[stir % N_MIXERS];
    const guint other = (stir + (guint) g_rand_int_range (random, 1, N_MIXERS)) % N_MIXERS;
    const guint turn = (guint) g_rand_int_range (random, 0, (gint32) part->n_turns);

    rubix_points_extend (element, mixers->pdata[other], part->n_points);
    rubix_points_extend (element, rubix_part_get_images (part, turn), part->n_points);
    for (guint i = 0; i < part->n_orbits && stir % STIRS_PER_SAMPLE == 0; i++)
      examine (&evidence[i], stir / STIRS_PER_SAMPLE, &part->orbits[i], element);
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
rubix_part_prove_freedom (const RubixPart *part)
{
  g_autofree Evidence *evidence = g_new0 (Evidence, part->n_orbits);
  gboolean *is_free = g_new0 (gboolean, part->n_orbits);

  if (part->n_turns > 0)
    gather (part, evidence);
  for (guint i = 0; i < part->n_orbits; i++) {
    is_free[i] = evidence[i].all_even && evidence[i].all_twists;
    for (guint other = 0; other < part->n_orbits && is_free[i]; other++)
      is_free[i] = other == i || can_spare (&evidence[i], &evidence[other]);
  }
  return is_free;
}
