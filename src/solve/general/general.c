#include "solve/general/general.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "engine/shapes/cuboid/cuboid.h"
#include "solve/general/cuboid-solver.h"
#include "solve/general/polyhedron-solver.h"
#include "solve/shortcut.h"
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
  self->memo.unref = is_cuboid (puzzle) ? (GDestroyNotify) rubix_macro_table_free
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

static gboolean
is_grip_of (const RubixScheme *scheme, const RubixScheme *other, const RubixPuzzle *puzzle)
{
  g_autoptr (GArray) rotations = rubix_symmetries_list (puzzle, FALSE);

  for (guint i = 0; i < rotations->len; i++) {
    const RubixScheme held =
        rubix_scheme_transform (other, &g_array_index (rotations, RubixScheme, i));

    if (memcmp (held.faces, scheme->faces, rubix_puzzle_count_faces (puzzle)) == 0)
      return TRUE;
  }
  return FALSE;
}

static gboolean
solve (const RubixRequest *request, RubixSolution *solution, GError **error)
{
  static RubixMemo caches = { N_PUZZLES_KEPT, g_atomic_rc_box_acquire, solver_cache_unref };
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (request->state);
  g_autoptr (SolverCache) cache = NULL;
  g_autoptr (GArray) goals = NULL;

  if (request->scheme == NULL && rubix_state_is_solved (request->state))
    return TRUE;
  goals = rubix_state_find_goals (request->state, error);
  if (goals == NULL)
    return FALSE;
  for (guint i = goals->len; request->scheme != NULL && i-- > 0;)
    if (!is_grip_of (&g_array_index (goals, RubixScheme, i), request->scheme, puzzle))
      g_array_remove_index (goals, i);
  if (goals->len == 0)
    return rubix_refuse_scheme (error);
  cache = rubix_memo_get (&caches, rubix_puzzle_get_name (puzzle), solver_cache_new, puzzle, NULL,
                          NULL);
  if (is_cuboid (puzzle)
          ? rubix_solve_cuboid (cache->decomposition, &cache->memo, request,
                                &g_array_index (goals, RubixScheme, 0), solution)
          : rubix_solve_polyhedron (cache->decomposition, &cache->memo, request, goals, solution))
    return TRUE;
  if (g_cancellable_set_error_if_cancelled (request->cancellable, error))
    return FALSE;
  return rubix_refuse (error, RUBIX_ERROR_INTERNAL, _ ("The search ended without a solution"));
}

const RubixMethod rubix_general_method = {
  .applies_to = applies_to,
  .solve = solve,
  .find_shortcut = rubix_shortcut_find,
};
