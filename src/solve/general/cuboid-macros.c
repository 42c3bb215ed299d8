/* A macro must spare every other cluster of its stage, and all of the earlier ones.
 *
 * For edges, a turn of their own slice does: nothing else that matters yet lies in it. This is also
 * why no parity needs an algorithm of its own.
 *
 * For centers, take [a, p b p'], where a and b are slices of their two families and p is an outer
 * turn or none. Any other cluster is blind to a or to b, and sees the rest cancel. On a diagonal
 * the two families are one, so there the commutators are tried on the edges. */

#include "solve/general/cuboid-macros.h"

#include "solve/general/points.h"

#define LONGEST_WIDE_FOR_EDGES 5
#define LONGEST_WIDE_FOR_CENTERS 6
#define LONGEST_WIDE_FOR_SMALL 8
#define N_FACTORS 48

/* With no orbit larger than this, the library can hold every effect that there is. */
#define TINY_ORBIT 4
#define SMALL_ORBIT 8

static gboolean
spares (const RubixPart *part, const RubixWord *word)
{
  g_autofree RubixPoint *identity = rubix_points_new_identity (part->n_points);
  g_autofree RubixPoint *images = g_new (RubixPoint, part->n_points);

  rubix_word_trace (word, part, images);
  return memcmp (images, identity, part->n_points * sizeof *images) == 0;
}

static void
add_commutator (RubixLibrary *library, const RubixCluster *cluster, guint a, guint b, guint setup)
{
  const RubixPart *part = cluster->part;
  g_autoptr (RubixWord) second = rubix_word_new ();
  g_autoptr (RubixWord) word = rubix_word_new ();

  if (setup < part->n_turns)
    rubix_word_push (second, part, setup);
  rubix_word_push (second, part, b);
  if (setup < part->n_turns)
    rubix_word_push (second, part, rubix_part_invert_turn (part, setup));

  rubix_word_push (word, part, a);
  rubix_word_append (word, part, second);
  rubix_word_push (word, part, rubix_part_invert_turn (part, a));
  rubix_word_append_inverse (word, part, second);
  if (cluster->spared == NULL || spares (cluster->spared, word))
    rubix_library_add (library, word);
}

static void
sow (RubixLibrary *library, const RubixCluster *cluster)
{
  const guint first_outer = cluster->n_turns[0] + cluster->n_turns[1];
  const guint first_b = cluster->stage == RUBIX_CLUSTER_DIAGONALS ? 0 : cluster->n_turns[0];

  for (guint a = 0; a < cluster->n_turns[0]; a++) {
    g_autoptr (RubixWord) slice = rubix_word_new ();

    rubix_word_push (slice, cluster->part, a);
    if (cluster->stage == RUBIX_CLUSTER_EDGES)
      rubix_library_add (library, slice);
    for (guint b = first_b; b < first_outer; b++)
      for (guint setup = first_outer; setup <= cluster->part->n_turns; setup++)
        add_commutator (library, cluster, a, b, setup);
  }
}

static guint
choose_longest_wide (const RubixCluster *cluster)
{
  guint largest = 0;

  for (guint i = 0; i < cluster->part->n_orbits; i++)
    largest = MAX (largest, cluster->part->orbits[i].n_points);
  if (largest <= TINY_ORBIT)
    return G_MAXUINT;
  if (largest <= SMALL_ORBIT)
    return LONGEST_WIDE_FOR_SMALL;
  return cluster->stage == RUBIX_CLUSTER_EDGES ? LONGEST_WIDE_FOR_EDGES : LONGEST_WIDE_FOR_CENTERS;
}

RubixLibrary *
rubix_cluster_collect_macros (const RubixCluster *cluster, GCancellable *cancellable)
{
  const guint longest_wide = choose_longest_wide (cluster);
  g_autoptr (RubixLibrary) library = rubix_library_new (cluster->part, longest_wide);

  sow (library, cluster);
  do {
    if (!rubix_library_close (library, cancellable))
      return NULL;
  } while ((longest_wide == G_MAXUINT || !rubix_library_has_all_cycles (library)) &&
           rubix_library_multiply (library, N_FACTORS));
  rubix_library_shelve (library);

  return g_steal_pointer (&library);
}
