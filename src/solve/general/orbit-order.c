/* The orbits are ordered from last to first. The last needs a 3-cycle that moves nothing else, the
 * one before it may disturb the last, and so on. Any without are left to the factorizer. */

#include "solve/general/orbit-order.h"

#include <glib/gi18n.h>

#include "solve/general/commutators.h"

/* The longest words to search among. This doubles whenever a search brings nothing. */
#define FIRST_LONGEST 40
#define LONGEST_FOR_UNPROVEN 160
#define LONGEST 5120

/* Longer candidates add little that the conjugates of the shortest lack. */
#define CANDIDATE_SLACK 4
#define LONGEST_WIDE 4
#define N_FACTORS 24
#define MAX_PRODUCTS 2

typedef struct {
  const RubixSubpuzzle *core;
  const RubixMembership *membership;
  const RubixRequest *request;
  RubixCommutatorSearch *search;
  gboolean *pending, *given_up;
  GArray *orbits;
} Planner;

static void
ordered_clear (gpointer data)
{
  RubixOrderedOrbit *ordered = data;

  g_clear_pointer (&ordered->table, rubix_macro_table_free);
  g_clear_pointer (&ordered->sub, rubix_subpuzzle_free);
}

/* The only pending orbit that @candidate moves, or RUBIX_NONE. */
static guint
find_target (const Planner *planner, const RubixMacroCandidate *candidate)
{
  guint target = RUBIX_NONE;

  for (guint i = 0; i < planner->core->n_orbits; i++)
    if (planner->pending[i] && candidate->moved[i] > 0) {
      if (target != RUBIX_NONE)
        return RUBIX_NONE;
      target = i;
    }
  return target;
}

static const RubixMacroCandidate *
find_shortest_cycle (const Planner *planner)
{
  const GArray *candidates = rubix_commutator_search_get_candidates (planner->search);
  const RubixMacroCandidate *best = NULL;

  for (guint i = 0; i < candidates->len; i++) {
    const RubixMacroCandidate *candidate = &g_array_index (candidates, RubixMacroCandidate, i);
    const guint target = best == NULL || candidate->word->len < best->word->len
                             ? find_target (planner, candidate)
                             : RUBIX_NONE;

    if (target != RUBIX_NONE && candidate->moved[target] == 3 && !planner->given_up[target])
      best = candidate;
  }
  return best;
}

static gboolean
fill_table (const Planner *planner, const RubixOrderedOrbit *ordered)
{
  const GArray *candidates = rubix_commutator_search_get_candidates (planner->search);

  for (guint i = 0; i < candidates->len; i++) {
    const RubixMacroCandidate *candidate = &g_array_index (candidates, RubixMacroCandidate, i);

    if (candidate->word->len <= ordered->cycle_length + CANDIDATE_SLACK &&
        find_target (planner, candidate) == ordered->orbit)
      rubix_macro_table_add (ordered->table, candidate->word);
  }
  for (guint n_products = 0;
       rubix_macro_table_conjugate (ordered->table, planner->request->cancellable); n_products++) {
    if (rubix_macro_table_has_all_cycles (ordered->table))
      return TRUE;
    if (n_products == MAX_PRODUCTS || !rubix_macro_table_multiply (ordered->table, N_FACTORS))
      break;
  }
  return FALSE;
}

/* An orbit whose pieces go about in blocks has some 3-cycles, but never all. */
static void
add_orbit (Planner *planner, const RubixMacroCandidate *candidate)
{
  RubixOrderedOrbit ordered = { find_target (planner, candidate),
                                .cycle_length = candidate->word->len };
  const RubixSuborbit *orbit = &planner->core->orbits[ordered.orbit];
  g_autoptr (GArray) pieces = g_array_new (FALSE, FALSE, sizeof (guint));

  g_array_append_val (pieces, orbit->orbit->pieces[rubix_suborbit_get_place (orbit, 0)]);
  ordered.sub = rubix_subpuzzle_with_pieces (planner->core, pieces);
  ordered.table = rubix_macro_table_new (ordered.sub, LONGEST_WIDE);
  if (!fill_table (planner, &ordered)) {
    planner->given_up[ordered.orbit] = TRUE;
    ordered_clear (&ordered);
    return;
  }
  rubix_macro_table_finish (ordered.table);
  planner->pending[ordered.orbit] = FALSE;
  g_array_prepend_val (planner->orbits, ordered);
}

/* How long a word is worth searching for. A proven free orbit is sure to have a 3-cycle. */
static guint
choose_length_limit (const Planner *planner)
{
  guint longest = 0;

  for (guint i = 0; i < planner->core->n_orbits; i++)
    if (planner->pending[i] && !planner->given_up[i] && planner->core->orbits[i].n_pieces >= 3)
      longest =
          MAX (longest,
               rubix_membership_is_free (planner->membership, i) ? LONGEST : LONGEST_FOR_UNPROVEN);
  return longest;
}

static void
order_orbits (Planner *planner)
{
  GCancellable *cancellable = planner->request->cancellable;
  guint longest = FIRST_LONGEST;

  for (gboolean searched = FALSE; !g_cancellable_is_cancelled (cancellable);) {
    const RubixMacroCandidate *candidate = find_shortest_cycle (planner);

    rubix_request_report (
        planner->request,
        &(RubixProgress){ _ ("Finding algorithms for this puzzle"),
                          (double) planner->orbits->len / planner->core->n_orbits });
    if (candidate != NULL) {
      add_orbit (planner, candidate);
    } else {
      longest *= searched ? 2 : 1;
      if (MIN (longest, searched ? G_MAXUINT : FIRST_LONGEST) > choose_length_limit (planner))
        return;
      rubix_commutator_search_run (planner->search, longest, cancellable);
    }
    searched = candidate == NULL;
  }
}

RubixOrbitOrder *
rubix_orbit_order_new (const RubixDecomposition *decomposition, const RubixRequest *request)
{
  const guint n_orbits = decomposition->core->n_orbits;
  g_autoptr (RubixOrbitOrder) self = g_new0 (RubixOrbitOrder, 1);
  g_autofree gboolean *pending = g_new (gboolean, n_orbits);
  g_autofree gboolean *given_up = g_new0 (gboolean, n_orbits);
  g_autofree gboolean *is_free = g_new (gboolean, n_orbits);
  g_autoptr (RubixCommutatorSearch) search = NULL;

  for (guint i = 0; i < n_orbits; i++)
    pending[i] = TRUE;
  search = rubix_commutator_search_new (decomposition->core, pending, request->cancellable);
  self->orbits = g_array_new (FALSE, FALSE, sizeof (RubixOrderedOrbit));
  g_array_set_clear_func (self->orbits, ordered_clear);
  order_orbits (&(Planner){ decomposition->core, decomposition->membership, request, search,
                            pending, given_up, self->orbits });

  for (guint i = 0; i < n_orbits; i++)
    is_free[i] = !pending[i];
  self->factorizer = rubix_factorizer_new (decomposition->core, is_free, request->cancellable);
  return self->factorizer != NULL && !g_cancellable_is_cancelled (request->cancellable)
             ? g_steal_pointer (&self)
             : NULL;
}

void
rubix_orbit_order_free (RubixOrbitOrder *self)
{
  g_clear_pointer (&self->factorizer, rubix_factorizer_free);
  g_array_unref (self->orbits);
  g_free (self);
}
