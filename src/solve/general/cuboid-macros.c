/* A macro must spare every other cluster of its type, and all of the earlier types.
 *
 * For edges, a turn of their own slice does: nothing else that matters yet lies in it. This is also
 * why no parity needs an algorithm of its own.
 *
 * For centers, take [a, p b p'], where a and b are slices of their two families and p is an outer
 * turn or none. Any other cluster is blind to a or to b, and sees the rest cancel. On a diagonal
 * the two families are one, so there the commutators are tried on the edges. */

#include "solve/general/cuboid-macros.h"

#include "theory/points.h"

#define LONGEST_WIDE_FOR_EDGES 5
#define LONGEST_WIDE_FOR_CENTERS 6
#define LONGEST_WIDE_FOR_SMALL 8
#define N_FACTORS 48

/* With no orbit larger than this, the table can hold every effect that there is. */
#define TINY_ORBIT 4
#define SMALL_ORBIT 8

static gboolean
spares (const RubixSubpuzzle *sub, const RubixWord *word)
{
  g_autofree RubixPoint *identity = rubix_points_new_identity (sub->n_points);
  g_autofree RubixPoint *images = g_new (RubixPoint, sub->n_points);

  rubix_word_trace (word, sub, images);
  return memcmp (images, identity, sub->n_points * sizeof *images) == 0;
}

static void
add_commutator (RubixMacroTable *table, const RubixCluster *cluster, guint a, guint b, guint setup)
{
  const RubixSubpuzzle *sub = cluster->sub;
  g_autoptr (RubixWord) second = rubix_word_new ();
  g_autoptr (RubixWord) word = rubix_word_new ();

  if (setup < sub->n_turns)
    rubix_word_push (second, sub, setup);
  rubix_word_push (second, sub, b);
  if (setup < sub->n_turns)
    rubix_word_push (second, sub, rubix_subpuzzle_invert_turn (sub, setup));

  rubix_word_push (word, sub, a);
  rubix_word_append (word, sub, second);
  rubix_word_push (word, sub, rubix_subpuzzle_invert_turn (sub, a));
  rubix_word_append_inverse (word, sub, second);
  if (cluster->spared == NULL || spares (cluster->spared, word))
    rubix_macro_table_add (table, word);
}

static void
add_first_macros (RubixMacroTable *table, const RubixCluster *cluster)
{
  const guint first_outer = cluster->n_turns[0] + cluster->n_turns[1];
  const guint first_b = cluster->type == RUBIX_CLUSTER_DIAGONALS ? 0 : cluster->n_turns[0];

  for (guint a = 0; a < cluster->n_turns[0]; a++) {
    g_autoptr (RubixWord) slice = rubix_word_new ();

    rubix_word_push (slice, cluster->sub, a);
    if (cluster->type == RUBIX_CLUSTER_EDGES)
      rubix_macro_table_add (table, slice);
    for (guint b = first_b; b < first_outer; b++)
      for (guint setup = first_outer; setup <= cluster->sub->n_turns; setup++)
        add_commutator (table, cluster, a, b, setup);
  }
}

static guint
choose_longest_wide (const RubixCluster *cluster)
{
  guint largest = 0;

  for (guint i = 0; i < cluster->sub->n_orbits; i++)
    largest = MAX (largest, cluster->sub->orbits[i].n_points);
  if (largest <= TINY_ORBIT)
    return G_MAXUINT;
  if (largest <= SMALL_ORBIT)
    return LONGEST_WIDE_FOR_SMALL;
  return cluster->type == RUBIX_CLUSTER_EDGES ? LONGEST_WIDE_FOR_EDGES : LONGEST_WIDE_FOR_CENTERS;
}

RubixMacroTable *
rubix_cluster_collect_macros (const RubixCluster *cluster, GCancellable *cancellable)
{
  const guint longest_wide = choose_longest_wide (cluster);
  g_autoptr (RubixMacroTable) table = rubix_macro_table_new (cluster->sub, longest_wide);

  add_first_macros (table, cluster);
  do {
    if (!rubix_macro_table_conjugate (table, cancellable))
      return NULL;
  } while ((longest_wide == G_MAXUINT || !rubix_macro_table_has_all_cycles (table)) &&
           rubix_macro_table_multiply (table, N_FACTORS));
  rubix_macro_table_finish (table);
  return g_steal_pointer (&table);
}
