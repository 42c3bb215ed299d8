#include "solve/general/general.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "engine/shapes/cuboid/cuboid.h"
#include "solve/general/cuboid-macros.h"
#include "solve/general/cuboid-solver.h"
#include "solve/polyhedra/polyhedron-solver.h"
#include "theory/grips.h"

#define N_PUZZLES_KEPT 3

/* What has been worked out for one puzzle. The values in @memo borrow the decomposition. */
typedef struct {
  RubixDecomposition *decomposition;
  RubixMemo memo;
} SolverCache;

static gboolean
is_cuboid (const RubixPuzzle *puzzle)
{
  return rubix_puzzle_get_shape (puzzle) == &rubix_cuboid_shape;
}

static gpointer
solver_cache_new (gconstpointer puzzle, GError **error)
{
  SolverCache *self = g_atomic_rc_box_new0 (SolverCache);

  self->decomposition = rubix_decomposition_get (puzzle);
  self->memo.unref = is_cuboid (puzzle) ? (GDestroyNotify) rubix_cluster_macros_free
                                        : (GDestroyNotify) rubix_orbit_order_free;
  return self;
}

static void
solver_cache_clear (gpointer data)
{
  SolverCache *self = data;

  rubix_memo_clear (&self->memo);
  rubix_decomposition_unref (self->decomposition);
}

static void
solver_cache_unref (gpointer self)
{
  g_atomic_rc_box_release_full (self, solver_cache_clear);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolverCache, solver_cache_unref)

static gboolean
applies_to (const RubixPuzzle *puzzle)
{
  return TRUE;
}

static void
end_clear (gpointer data)
{
  g_free (((RubixEnd *) data)->colors);
}

/* Turns lead from the state to just those grips of @goal that they can solve into a scheme of the
 * state's. */
static void
add_grips (GArray *ends, const RubixState *goal, const RubixScheme *scheme,
           const RubixDecomposition *decomposition)
{
  const RubixSubpuzzle *core = decomposition->core;
  g_autoptr (GPtrArray) grips = rubix_grips_hold (goal);
  g_autofree guint8 *homes = g_malloc (core->n_points);

  for (guint i = 0; i < grips->len; i++) {
    g_autofree guint8 *colors = rubix_state_dup_colors (grips->pdata[i]);

    rubix_subpuzzle_read (core, colors, scheme, homes);
    if (rubix_subpuzzle_count_all_missing (core, homes) == 0 &&
        rubix_membership_test (decomposition->membership, homes))
      g_array_append_vals (ends, &(RubixEnd){ *scheme, g_steal_pointer (&colors) }, 1);
  }
}

/* Refuses a request that has none. */
static GArray *
list_ends (const RubixRequest *request, const RubixDecomposition *decomposition, GError **error)
{
  g_autoptr (GArray) schemes = rubix_state_find_goals (request->state, error);
  g_autoptr (GArray) ends = g_array_new (FALSE, FALSE, sizeof (RubixEnd));

  if (schemes == NULL)
    return NULL;
  g_array_set_clear_func (ends, end_clear);
  if (request->goal != NULL)
    add_grips (ends, request->goal->state, &g_array_index (schemes, RubixScheme, 0), decomposition);
  for (guint i = 0; i < schemes->len && request->goal == NULL; i++)
    g_array_append_vals (ends, &(RubixEnd){ g_array_index (schemes, RubixScheme, i) }, 1);
  return ends->len > 0 || rubix_refuse_scheme (error) ? g_steal_pointer (&ends) : NULL;
}

gboolean
rubix_general_solve_with_effort (const RubixRequest *request, double effort,
                                 RubixSolution *solution, GError **error)
{
  static RubixMemo caches = { N_PUZZLES_KEPT, g_atomic_rc_box_acquire, solver_cache_unref };
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (request->state);
  g_autoptr (SolverCache) cache = NULL;
  g_autoptr (GArray) ends = NULL;

  if (rubix_goal_is_met (request->goal, request->state))
    return TRUE;
  cache = rubix_memo_get (&caches, rubix_puzzle_get_name (puzzle), solver_cache_new, puzzle, NULL,
                          NULL);
  ends = list_ends (request, cache->decomposition, error);
  if (ends == NULL)
    return FALSE;
  if (is_cuboid (puzzle)
          ? rubix_solve_cuboid (cache->decomposition, &cache->memo, request,
                                &g_array_index (ends, RubixEnd, 0), effort, solution)
          : rubix_solve_polyhedron (cache->decomposition, &cache->memo, request, ends, solution))
    return TRUE;
  if (g_cancellable_set_error_if_cancelled (request->cancellable, error))
    return FALSE;
  return rubix_refuse (error, RUBIX_ERROR_INTERNAL, _ ("The search ended without a solution"));
}

gboolean
rubix_general_solve (const RubixRequest *request, RubixSolution *solution, GError **error)
{
  return rubix_general_solve_with_effort (request, 1, solution, error);
}

const RubixMethod rubix_general_method = {
  .applies_to = applies_to,
  .solve = rubix_general_solve,
  .reach = rubix_general_solve,
  .shortcut = RUBIX_SHORTCUT_ANY,
};
