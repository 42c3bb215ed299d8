#include "solve/reduction/reduction.h"

#include "engine/shapes/cuboid/cuboid.h"
#include "solve/general/general.h"
#include "solve/reduction/five.h"
#include "solve/reduction/four-solver.h"
#include "solve/reduction/reduction-tables.h"
#include "solve/two-phase/inner-cube.h"
#include "solve/two-phase/tables.h"

static guint
get_side (const RubixRequest *request)
{
  return rubix_puzzle_count_most_layers (rubix_state_get_puzzle (request->state));
}

gboolean
rubix_reduction_is_ready (guint side)
{
  return side == 4 ? rubix_reduction_tables_measure_missing () == 0
                   : rubix_phase_list_is_ready (&rubix_five_specialist.list);
}

gsize
rubix_reduction_measure_missing (guint side)
{
  return side == 4 ? rubix_reduction_tables_measure_missing ()
                   : rubix_phase_list_measure_missing (&rubix_five_specialist.list);
}

/* The 3×3×3's search would otherwise stop to build its large tables, some cubes later. */
gboolean
rubix_reduction_prepare (guint side, const RubixRequest *request, GError **error)
{
  return (side == 4 ? rubix_reduction_tables_get (request, error) != NULL
                    : rubix_phase_list_prepare (&rubix_five_specialist.list, request, error)) &&
         rubix_phase_tables_get (RUBIX_PHASE_TABLES_LARGE, request->cancellable, error) != NULL;
}

gboolean
rubix_reduction_solve (const RubixRequest *request, RubixSolution *solution, GError **error)
{
  if (rubix_state_is_solved (request->state))
    return TRUE;
  if (request->time_ms > 0 && !rubix_reduction_prepare (get_side (request), request, error))
    return FALSE;
  return get_side (request) == 4
             ? rubix_four_solve (request, solution, error)
             : rubix_specialist_solve (&rubix_five_specialist, request, solution, error);
}

RubixAlgorithm *
rubix_reduction_reduce (const RubixRequest *request, guint effort_percent, GError **error)
{
  return get_side (request) == 4 ? rubix_four_reduce (request, error)
                                 : rubix_specialist_run_phases (&rubix_five_specialist, request,
                                                                effort_percent / 100.0, error);
}

RubixAlgorithm *
rubix_reduction_solve_repeatably (const RubixState *state, const RubixRequest *request,
                                  GError **error)
{
  RubixRequest own = *request;
  g_autoptr (RubixState) reduced = rubix_state_copy (state);
  g_autoptr (RubixState) cube = NULL;
  g_autoptr (RubixAlgorithm) moves = NULL;
  g_autoptr (RubixAlgorithm) ending = NULL;
  g_autoptr (RubixAlgorithm) widened = NULL;

  own.state = state;
  moves = rubix_four_reduce (&own, error);
  if (moves == NULL)
    return NULL;
  rubix_algorithm_apply (moves, reduced);
  cube = rubix_inner_cube_read (reduced);
  ending = rubix_two_phase_solve_repeatably (cube, request->cancellable, error);
  if (ending == NULL)
    return NULL;
  widened = rubix_inner_cube_widen (ending, rubix_state_get_puzzle (state));
  rubix_algorithm_extend (moves, widened);
  return g_steal_pointer (&moves);
}

static gboolean
applies_to (const RubixPuzzle *puzzle)
{
  return rubix_cuboid_has_size (puzzle, 4, 4, 4);
}

const RubixMethod rubix_reduction_method = {
  .applies_to = applies_to,
  .solve = rubix_reduction_solve,
  .reach = rubix_general_solve,
  .shortcut = RUBIX_SHORTCUT_OUTER,
};
