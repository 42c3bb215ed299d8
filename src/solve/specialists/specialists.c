/* The small puzzles that have a solver of their own, as one method. Their tables take about a
 * second to build, so the first solve just builds them. */

#include "solve/specialists/specialists.h"

#include "solve/general/general.h"
#include "solve/specialists/fto.h"
#include "solve/specialists/little-chop.h"
#include "solve/specialists/master-tetraminx.h"

typedef gboolean SolveFunc (const RubixRequest *request, RubixSolution *solution, GError **error);

static gboolean
solve_fto (const RubixRequest *request, RubixSolution *solution, GError **error)
{
  return rubix_specialist_solve (&rubix_fto_specialist, request, solution, error);
}

static gboolean
solve_master_tetraminx (const RubixRequest *request, RubixSolution *solution, GError **error)
{
  return rubix_specialist_solve (&rubix_master_tetraminx_specialist, request, solution, error);
}

/* A description of just the same cuts opens the puzzle under its name. */
static SolveFunc *
find_solver (const RubixPuzzle *puzzle)
{
  static const struct {
    const char *puzzle;
    SolveFunc *solve;
  } solvers[] = {
    { "fto", solve_fto },
    { "little-chop", rubix_little_chop_solve },
    { "master-tetraminx", solve_master_tetraminx },
    { "master-pyraminx", rubix_master_pyraminx_solve },
  };

  for (guint i = 0; i < G_N_ELEMENTS (solvers); i++)
    if (g_str_equal (rubix_puzzle_get_name (puzzle), solvers[i].puzzle))
      return solvers[i].solve;
  return NULL;
}

static gboolean
applies_to (const RubixPuzzle *puzzle)
{
  return find_solver (puzzle) != NULL;
}

static gboolean
solve (const RubixRequest *request, RubixSolution *solution, GError **error)
{
  return find_solver (rubix_state_get_puzzle (request->state)) (request, solution, error);
}

const RubixMethod rubix_specialists_method = {
  .applies_to = applies_to,
  .solve = solve,
  .reach = rubix_general_solve,
  .shortcut = RUBIX_SHORTCUT_ANY,
};
