/* The general solver as a method. docs/solvers.md tells how its files fit together. */

#include "solve/general/general.h"

#include <glib/gi18n.h>

#include "engine/error.h"
#include "engine/shapes/cuboid.h"
#include "solve/general/check.h"
#include "solve/general/cuboid-solver.h"
#include "solve/general/solid-solver.h"

static gboolean
applies_to (const RubixPuzzle *puzzle)
{
  return TRUE;
}

static gboolean
check (const RubixState *state, GError **error)
{
  g_autoptr (RubixDossier) dossier = NULL;
  g_autoptr (GArray) goals = NULL;

  if (rubix_state_is_solved (state))
    return TRUE;
  dossier = rubix_dossier_get (rubix_state_get_puzzle (state));
  goals = rubix_layout_find_goals (rubix_dossier_get_layout (dossier), state, error);
  return goals != NULL;
}

static gboolean
solve (const RubixRequest *request, RubixSolution *solution, GError **error)
{
  g_autoptr (RubixDossier) dossier = NULL;
  g_autoptr (GArray) goals = NULL;

  if (rubix_state_is_solved (request->state))
    return TRUE;
  dossier = rubix_dossier_get (rubix_state_get_puzzle (request->state));
  goals = rubix_layout_find_goals (rubix_dossier_get_layout (dossier), request->state, error);
  if (goals == NULL)
    return FALSE;
  if (rubix_puzzle_get_shape (rubix_state_get_puzzle (request->state)) == &rubix_cuboid_shape
          ? rubix_solve_cuboid (dossier, request, &g_array_index (goals, RubixScheme, 0), solution)
          : rubix_solve_solid (dossier, request, goals, solution))
    return TRUE;
  if (g_cancellable_set_error_if_cancelled (request->cancellable, error))
    return FALSE;
  return rubix_refuse (error, RUBIX_ERROR_INTERNAL, _ ("The search ended without a solution"));
}

const RubixMethod rubix_general_method = {
  .applies_to = applies_to,
  .check = check,
  .solve = solve,
};
