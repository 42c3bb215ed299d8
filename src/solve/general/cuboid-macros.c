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

#define N_FACTORS 48

/* With no orbit larger than this, the table can hold every effect that there is. */
#define TINY_ORBIT 4
#define SMALL_ORBIT 8

/* For macros that move more than three pieces. */
typedef struct {
  guint edges, centers, small;
} Limits;

static const Limits longest_in_moves = { 5, 6, 8 };
static const Limits longest_in_outer_blocks = { 6, 10, 12 };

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
choose_longest_wide (const RubixCluster *cluster, gboolean outer_blocks)
{
  const Limits *longest = outer_blocks ? &longest_in_outer_blocks : &longest_in_moves;
  guint largest = 0;

  for (guint i = 0; i < cluster->sub->n_orbits; i++)
    largest = MAX (largest, cluster->sub->orbits[i].n_points);
  if (largest <= TINY_ORBIT)
    return G_MAXUINT;
  if (largest <= SMALL_ORBIT)
    return longest->small;
  return cluster->type == RUBIX_CLUSTER_EDGES ? longest->edges : longest->centers;
}

RubixSubpuzzle *
rubix_cluster_make_subpuzzle (const RubixCluster *cluster, gboolean outer_blocks)
{
  const RubixSubpuzzle *sub = cluster->sub;
  g_autoptr (GArray) pieces = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GArray) blocks = g_array_new (FALSE, FALSE, sizeof (RubixMove));

  for (const RubixSuborbit *orbit = sub->orbits; orbit < sub->orbits + sub->n_orbits; orbit++)
    g_array_append_val (pieces, orbit->orbit->pieces[rubix_suborbit_get_place (orbit, 0)]);
  for (guint turn = 0; turn < sub->n_turns; turn += sub->turns[turn].period - 1U)
    g_array_append_val (blocks, sub->turns[turn].move);
  for (guint i = 0, n_blocks = blocks->len; i < n_blocks && outer_blocks; i++) {
    const RubixMove slice = g_array_index (blocks, RubixMove, i);
    const guint8 last = (guint8) (rubix_puzzle_get_axis (sub->puzzle, slice.axis)->n_layers - 1);

    if (slice.first > 0 && 2 * slice.first < last)
      g_array_append_vals (blocks, &(RubixMove){ slice.axis, 0, slice.first }, 1);
    else if (slice.first < last && 2 * slice.first > last)
      g_array_append_vals (blocks, &(RubixMove){ slice.axis, slice.first, last }, 1);
  }
  return rubix_subpuzzle_new (sub->puzzle, pieces, blocks);
}

RubixClusterMacros *
rubix_cluster_collect_macros (const RubixCluster *cluster, gboolean outer_blocks,
                              GCancellable *cancellable)
{
  const guint longest_wide = choose_longest_wide (cluster, outer_blocks);
  g_autoptr (RubixClusterMacros) self = g_new (RubixClusterMacros, 1);
  RubixMacroTable *table;

  self->sub = rubix_cluster_make_subpuzzle (cluster, outer_blocks);
  self->table = table = rubix_macro_table_new (self->sub, longest_wide);
  if (outer_blocks)
    rubix_macro_table_count_outer_blocks (table);
  add_first_macros (table, cluster);
  do {
    if (!rubix_macro_table_conjugate (table, cancellable))
      return NULL;
  } while ((longest_wide == G_MAXUINT || !rubix_macro_table_has_all_cycles (table)) &&
           rubix_macro_table_multiply (table, N_FACTORS));
  rubix_macro_table_finish (table);
  return g_steal_pointer (&self);
}

void
rubix_cluster_macros_free (RubixClusterMacros *self)
{
  rubix_macro_table_free (self->table);
  rubix_subpuzzle_free (self->sub);
  g_free (self);
}
