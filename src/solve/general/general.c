/* The general solver as a method. docs/solvers.md tells how its files fit together. */

#include "solve/general/general.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "engine/shapes/cuboid/cuboid.h"
#include "solve/general/check.h"
#include "solve/general/cuboid-solver.h"
#include "solve/general/solid-solver.h"
#include "solve/shortcut.h"
#include "theory/symmetries.h"

static gboolean
applies_to (const RubixPuzzle *puzzle)
{
  return TRUE;
}

static gboolean
is_grip_of (const RubixScheme *scheme, const RubixScheme *other, const RubixPuzzle *puzzle)
{
  g_autoptr (GArray) rotations = rubix_symmetries_list (puzzle, FALSE);
  const guint n_colors = rubix_puzzle_count_faces (puzzle);

  for (guint i = 0; i < rotations->len; i++) {
    const RubixScheme *rotation = &g_array_index (rotations, RubixScheme, i);
    guint color = 0;

    while (color < n_colors && rotation->faces[other->faces[color]] == scheme->faces[color])
      color++;
    if (color == n_colors)
      return TRUE;
  }
  return FALSE;
}

static gboolean
solve (const RubixRequest *request, RubixSolution *solution, GError **error)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (request->state);
  g_autoptr (RubixDossier) dossier = NULL;
  g_autoptr (GArray) goals = NULL;

  if (request->scheme == NULL && rubix_state_is_solved (request->state))
    return TRUE;
  dossier = rubix_dossier_get (puzzle);
  goals = rubix_layout_find_goals (rubix_dossier_get_layout (dossier), request->state, error);
  if (goals == NULL)
    return FALSE;
  for (guint i = goals->len; request->scheme != NULL && i-- > 0;)
    if (!is_grip_of (&g_array_index (goals, RubixScheme, i), request->scheme, puzzle))
      g_array_remove_index (goals, i);
  if (goals->len == 0)
    return rubix_refuse_scheme (error);
  if (rubix_puzzle_get_shape (puzzle) == &rubix_cuboid_shape
          ? rubix_solve_cuboid (dossier, request, &g_array_index (goals, RubixScheme, 0), solution)
          : rubix_solve_solid (dossier, request, goals, solution))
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
