/* A parity or a sum of twists is kept as a ring of points, which each turn advances by what it
 * adds. The reduced group is then a group of permutations like any other. Look-alikes have no
 * parity, since two of them can change places unseen. */

#include "check/membership.h"

#include "check/free-orbits.h"

/* What a run of the reduced points stands for, in the order in which they are numbered. */
typedef enum {
  PARITY,
  TWISTS,
  DISTINCT_PIECES,
  ALIKE_PIECES,
  N_ROLES
} Role;

typedef struct {
  const RubixSuborbit *orbit;
  Role role;
  guint first, n_points;
} Section;

struct RubixMembership {
  const RubixSubpuzzle *sub;
  gboolean *is_free;
  Section *sections;
  guint n_sections, n_points;
  GPtrArray *turns; /* of RubixPermutation */
  guint8 *goal;
  RubixChain *chain;
};

static guint
count_points (const RubixSuborbit *orbit, gboolean is_free, Role role)
{
  if (!is_free)
    return role == (orbit->distinct ? DISTINCT_PIECES : ALIKE_PIECES) ? orbit->n_points : 0;
  if (role == PARITY)
    return orbit->distinct ? 2 : 0;
  return role == TWISTS && orbit->n_orientations > 1 ? orbit->n_orientations : 0;
}

/* Reduces a turn's targets and an arrangement's homes alike. */
static void
reduce (const Section *section, const guint8 *targets, guint8 *reduced)
{
  guint reading;

  if (section->role >= DISTINCT_PIECES) {
    memcpy (reduced, targets, section->n_points);
    return;
  }
  reading = section->role == PARITY ? (guint) rubix_suborbit_is_odd (section->orbit, targets)
                                    : rubix_suborbit_sum_twists (section->orbit, targets);
  for (guint point = 0; point < section->n_points; point++)
    reduced[point] = (guint8) ((point + reading) % section->n_points);
}

static guint8 *
reduce_homes (const RubixMembership *self, const guint8 *homes)
{
  guint8 *reduced = g_malloc (self->n_points + 1);

  for (const Section *section = self->sections; section < self->sections + self->n_sections;
       section++)
    reduce (section, &homes[section->orbit->first], &reduced[section->first]);
  return reduced;
}

static RubixPermutation *
reduce_turn (const RubixMembership *self, guint turn)
{
  RubixPermutation *effect = rubix_permutation_new_identity (self->n_points);

  for (const Section *section = self->sections; section < self->sections + self->n_sections;
       section++) {
    guint8 targets[RUBIX_MAX_ORBIT], reduced[RUBIX_MAX_ORBIT];

    rubix_suborbit_restrict (section->orbit, rubix_subpuzzle_get_images (self->sub, turn), targets);
    reduce (section, targets, reduced);
    for (guint point = 0; point < section->n_points; point++)
      effect->images[section->first + point] = section->first + reduced[point];
  }
  return effect;
}

RubixMembership *
rubix_membership_new (const RubixSubpuzzle *sub, const gboolean *is_free, GCancellable *cancellable)
{
  g_autoptr (RubixMembership) self = g_new0 (RubixMembership, 1);

  self->sub = sub;
  self->is_free = is_free != NULL ? g_memdup2 (is_free, sub->n_orbits * sizeof *is_free)
                                  : rubix_prove_free_orbits (sub);
  self->sections = g_new (Section, 2 * (gsize) sub->n_orbits);
  for (Role role = 0; role < N_ROLES; role++)
    for (guint i = 0; i < sub->n_orbits; i++) {
      const guint n_points = count_points (&sub->orbits[i], self->is_free[i], role);

      if (n_points > 0)
        self->sections[self->n_sections++] =
            (Section){ &sub->orbits[i], role, self->n_points, n_points };
      self->n_points += n_points;
    }
  self->turns = g_ptr_array_new_with_free_func (g_free);
  for (guint turn = 0; turn < sub->n_turns; turn++)
    g_ptr_array_add (self->turns, reduce_turn (self, turn));
  self->goal = reduce_homes (self, sub->goal);
  self->chain = rubix_chain_new (self->turns, RUBIX_CHAIN_DENSE, G_MAXSSIZE, cancellable);
  return self->chain != NULL ? g_steal_pointer (&self) : NULL;
}

void
rubix_membership_free (RubixMembership *self)
{
  g_clear_pointer (&self->chain, rubix_chain_free);
  g_ptr_array_unref (self->turns);
  g_free (self->goal);
  g_free (self->sections);
  g_free (self->is_free);
  g_free (self);
}

gboolean
rubix_membership_is_free (const RubixMembership *self, guint orbit)
{
  return self->is_free[orbit];
}

gboolean
rubix_membership_test (const RubixMembership *self, const guint8 *homes)
{
  g_autofree guint8 *reduced = reduce_homes (self, homes);

  return rubix_chain_sift (self->chain, reduced, self->goal, self->n_points, NULL);
}

gboolean
rubix_membership_connect (const RubixMembership *self, const guint8 *homes, const guint8 *goal,
                          GArray *cosets)
{
  g_autofree guint8 *from = reduce_homes (self, homes);
  g_autofree guint8 *to = reduce_homes (self, goal);

  return rubix_chain_sift (self->chain, from, to, self->n_points, cosets);
}

RubixChain *
rubix_membership_get_chain (RubixMembership *self)
{
  return self->chain;
}

const RubixPermutation *
rubix_membership_get_turn (const RubixMembership *self, guint turn)
{
  return self->turns->pdata[turn];
}
