/* A parity or a sum of twists is kept as a dial: a ring of points that each turn advances by what
 * it adds. The core is then a group of permutations like any other. Look-alikes have no parity,
 * since two of them can change places unseen. */

#include "solve/general/core.h"

typedef enum {
  PARITY,
  TWISTS,
  DISTINCT_PIECES,
  ALIKE_PIECES,
  N_ROLES
} Role;

typedef struct {
  const RubixOrbit *orbit;
  Role role;
  guint first, n_points;
} Section;

struct RubixCore {
  const RubixPart *part;
  gboolean *is_free;
  Section *sections;
  guint n_sections, n_points;
  RubixPoint *images;
  guint8 *goal;
  RubixSorter *sorter;
};

static guint
count_points (const RubixOrbit *orbit, gboolean is_free, Role role)
{
  if (!is_free)
    return role == (orbit->distinct ? DISTINCT_PIECES : ALIKE_PIECES) ? orbit->n_points : 0;
  if (role == PARITY)
    return orbit->distinct ? 2 : 0;
  return role == TWISTS && orbit->n_sides > 1 ? orbit->n_sides : 0;
}

/* Takes a turn's targets to the core's, and a state's labels to the core's, alike. */
static void
reduce (const Section *section, const guint8 *targets, guint8 *reduced)
{
  guint reading;

  if (section->role >= DISTINCT_PIECES) {
    memcpy (reduced, targets, section->n_points);
    return;
  }
  reading = section->role == PARITY ? (guint) rubix_orbit_is_odd (section->orbit, targets)
                                    : rubix_orbit_sum_twists (section->orbit, targets);
  for (guint point = 0; point < section->n_points; point++)
    reduced[point] = (guint8) ((point + reading) % section->n_points);
}

static guint8 *
reduce_labels (const RubixCore *self, const guint8 *labels)
{
  guint8 *reduced = g_malloc (self->n_points + 1);

  for (const Section *section = self->sections; section < self->sections + self->n_sections;
       section++)
    reduce (section, &labels[section->orbit->first], &reduced[section->first]);
  return reduced;
}

static void
reduce_turn (RubixCore *self, gsize turn)
{
  for (const Section *section = self->sections; section < self->sections + self->n_sections;
       section++) {
    guint8 targets[RUBIX_MAX_ORBIT], reduced[RUBIX_MAX_ORBIT];

    rubix_orbit_restrict (section->orbit, rubix_part_get_images (self->part, (guint) turn),
                          targets);
    reduce (section, targets, reduced);
    for (guint point = 0; point < section->n_points; point++)
      self->images[turn * self->n_points + section->first + point] =
          (RubixPoint) (section->first + reduced[point]);
  }
}

RubixCore *
rubix_core_new (const RubixPart *part, const gboolean *is_free, GCancellable *cancellable)
{
  g_autoptr (RubixCore) self = g_new0 (RubixCore, 1);

  self->part = part;
  self->is_free = g_memdup2 (is_free, part->n_orbits * sizeof *is_free);
  self->sections = g_new (Section, 2 * (gsize) part->n_orbits);
  for (Role role = 0; role < N_ROLES; role++)
    for (guint i = 0; i < part->n_orbits; i++) {
      const guint n_points = count_points (&part->orbits[i], is_free[i], role);

      if (n_points > 0)
        self->sections[self->n_sections++] =
            (Section){ &part->orbits[i], role, self->n_points, n_points };
      self->n_points += n_points;
    }
  self->images = g_new (RubixPoint, (gsize) part->n_turns * self->n_points + 1);
  for (guint turn = 0; turn < part->n_turns; turn++)
    reduce_turn (self, turn);
  self->goal = reduce_labels (self, part->goal);
  self->sorter = rubix_sorter_new (part, self->images, self->n_points, cancellable);
  return self->sorter != NULL ? g_steal_pointer (&self) : NULL;
}

void
rubix_core_free (RubixCore *self)
{
  g_clear_pointer (&self->sorter, rubix_sorter_free);
  g_free (self->goal);
  g_free (self->images);
  g_free (self->sections);
  g_free (self->is_free);
  g_free (self);
}

gboolean
rubix_core_leaves_free (const RubixCore *self, guint orbit)
{
  return self->is_free[orbit];
}

gboolean
rubix_core_spell (RubixCore *self, GCancellable *cancellable)
{
  return rubix_sorter_spell (self->sorter, cancellable);
}

gboolean
rubix_core_sort (const RubixCore *self, const guint8 *labels, RubixWord *word)
{
  g_autofree guint8 *reduced = reduce_labels (self, labels);

  return rubix_sorter_sort (self->sorter, reduced, self->goal, word);
}
