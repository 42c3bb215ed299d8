/* The table has every 3-cycle, so that it can always finish. It also has wide macros, which move
 * more pieces. Few of those fit any one arrangement, but each is tried in hundreds of gaps, and the
 * best of millions of tries puts five or six pieces right. */

#include "solve/polyhedra/orbit-macros.h"

/* A macro is not expected to put more than this many pieces right, however wide it is. */
#define MOST_GAINED 7
#define WIDEST 24

/* Of each width, for each move of the orbit's 3-cycle. */
#define MACROS_PER_MOVE 1000
#define LONGEST_COUNTED 32

/* The other 3-cycles are their conjugates, or else their products. */
#define N_CYCLE_VARIANTS 20000
#define N_FACTORS 24
#define MAX_PRODUCTS 2

static gboolean
keeps_invariants (const RubixSubpuzzle *sub, const RubixWord *word)
{
  g_autofree RubixPoint *images = g_new (RubixPoint, sub->n_points);

  rubix_word_trace (word, sub, images);
  for (const RubixSuborbit *orbit = sub->orbits; orbit < sub->orbits + sub->n_orbits; orbit++) {
    guint8 targets[RUBIX_MAX_ORBIT];

    rubix_suborbit_restrict (orbit, images, targets);
    if ((orbit->distinct && rubix_suborbit_is_odd (orbit, targets)) ||
        rubix_suborbit_sum_twists (orbit, targets) != 0)
      return FALSE;
  }
  return TRUE;
}

/* The shortest first. */
static GPtrArray *
list_words (const RubixCommutatorSearch *search, guint orbit, guint n_moved)
{
  GPtrArray *words = rubix_word_pool_list (search->pool, orbit, n_moved);

  for (guint i = words->len; i-- > 0;)
    if (!keeps_invariants (search->sub, words->pdata[i]))
      g_ptr_array_remove_index (words, i);
  return words;
}

static guint
measure_shortest (const GPtrArray *words)
{
  return words->len > 0 ? ((const RubixWord *) words->pdata[0])->len : G_MAXUINT;
}

guint
rubix_orbit_measure_cycle (const RubixCommutatorSearch *search, guint orbit)
{
  g_autoptr (GPtrArray) words = list_words (search, orbit, 3);

  return measure_shortest (words);
}

/* Takes @words until their variants may come to @n_macros. */
static void
add_variants (RubixMacroTable *table, const RubixCommutatorSearch *search, guint orbit,
              const GPtrArray *words, guint n_macros)
{
  const guint n_symmetries = rubix_word_symmetries_count (search->symmetries);

  for (guint i = 0, n_added = 0; i < words->len && n_added < n_macros; i++)
    for (guint j = 0; j < n_symmetries && !g_cancellable_is_cancelled (search->cancellable); j++) {
      g_autoptr (RubixWord) image =
          rubix_word_symmetries_apply (search->symmetries, j, words->pdata[i], 0);

      if (!rubix_word_pool_is_confined (search->pool, image, orbit))
        continue;
      rubix_macro_table_add (table, image);
      n_added += image->len;
    }
}

/* A width is of use only if it promises more for each move than the narrower ones. */
static void
add_wide_macros (RubixMacroTable *table, const RubixCommutatorSearch *search, guint orbit,
                 guint cycle_length)
{
  const guint n_macros = MACROS_PER_MOVE * MIN (cycle_length, LONGEST_COUNTED);
  double least = cycle_length / 3.0;

  for (guint n_moved = 4; n_moved <= WIDEST; n_moved++) {
    g_autoptr (GPtrArray) words = list_words (search, orbit, n_moved);
    const double per_piece = (double) measure_shortest (words) / MIN (n_moved, MOST_GAINED);

    if (per_piece >= least)
      continue;
    least = per_piece;
    rubix_macro_table_make_room (table, n_moved, n_macros);
    add_variants (table, search, orbit, words, n_macros);
  }
}

RubixMacroTable *
rubix_orbit_collect_macros (const RubixCommutatorSearch *search, guint orbit,
                            const RubixSubpuzzle *alone)
{
  g_autoptr (RubixMacroTable) table = rubix_macro_table_new (alone, 0);
  g_autoptr (GPtrArray) cycles = list_words (search, orbit, 3);

  add_variants (table, search, orbit, cycles, N_CYCLE_VARIANTS);
  for (guint n_products = 0;; n_products++) {
    if (!rubix_macro_table_conjugate (table, search->cancellable))
      return NULL;
    if (rubix_macro_table_has_all_cycles (table))
      break;
    if (n_products == MAX_PRODUCTS || !rubix_macro_table_multiply (table, N_FACTORS))
      return NULL;
  }
  add_wide_macros (table, search, orbit, measure_shortest (cycles));
  if (!rubix_macro_table_conjugate (table, search->cancellable))
    return NULL;
  rubix_macro_table_finish (table);
  return g_steal_pointer (&table);
}
