/* The three phases as a method, with the two-phase search for the 3×3×3 that they leave. */

#include "solve/reduction/reduction.h"

#include <glib/gi18n.h>

#include "engine/shapes/cuboid/cuboid.h"
#include "solve/general/general.h"
#include "solve/reduction/five.h"
#include "solve/reduction/phases.h"
#include "solve/two-phase/inner-cube.h"
#include "solve/two-phase/two-phase.h"

/* Nearly every cube has a solution this short that takes only milliseconds to find. */
#define CUBE_LENGTH 19
#define CUBE_TIME_LIMIT_MS 300

static const struct {
  const char *stage, *title, *explanation;
} steps[RUBIX_FOUR_PHASES] = {
  { "centers", N_ ("Gather two colors of centers"),
    N_ ("Bring the centers of two opposite colors onto two opposite faces.") },
  { "centers", N_ ("Sort the other centers"),
    N_ ("Do the same for the other colors, and turn the edge pieces so that they can be paired.") },
  { "edges", N_ ("Finish the centers and pair the edges"),
    N_ ("After this each center is one color and each edge is a matching pair, with no parity "
        "left to fix.") },
};

static gboolean
applies_to (const RubixPuzzle *puzzle)
{
  return rubix_cuboid_has_size (puzzle, 4, 4, 4) || (g_getenv ("TUNING") && rubix_cuboid_has_size (puzzle, 5, 5, 5));
}

/* After x y, each axis is where the one before it was. */
static void
read_grips (const RubixState *state, RubixFour grips[3])
{
  const RubixScheme scheme = rubix_scheme_deduce (state);
  g_autoptr (RubixState) held = rubix_state_copy (state);

  for (guint grip = 0; grip < 3; grip++) {
    grips[grip] = rubix_four_read (held, &scheme);
    rubix_state_turn (held, (RubixMove){ 0, 0, 3, 1 });
    rubix_state_turn (held, (RubixMove){ 1, 0, 3, 1 });
  }
}

/* Adds the three phases, and returns the state after them. */
static RubixState *
reduce (const RubixState *state, const RubixRequest *request, RubixSolution *solution,
        GError **error)
{
  const RubixReductionTables *tables = rubix_reduction_tables_get (request, error);
  RubixReduction reduction = { { 0 } };
  RubixFour grips[3];
  RubixState *reduced;

  read_grips (state, grips);
  if (tables == NULL)
    return NULL;
  rubix_reduction_find (tables, grips, request->cancellable, &reduction);
  if (g_cancellable_set_error_if_cancelled (request->cancellable, error))
    return NULL;
  for (guint phase = 0, i = 0; phase < RUBIX_FOUR_PHASES; phase++) {
    g_autoptr (RubixAlgorithm) moves = rubix_algorithm_new ();

    for (; i < reduction.ends[phase]; i++)
      rubix_algorithm_append (moves, rubix_four_get_move (rubix_state_get_puzzle (state),
                                                          reduction.turns[i], reduction.grip));
    rubix_solution_add_step (solution, steps[phase].stage, _ (steps[phase].title),
                             _ (steps[phase].explanation), moves);
  }
  reduced = rubix_state_copy (state);
  rubix_algorithm_apply (rubix_solution_get_moves (solution), reduced);
  return reduced;
}

static gboolean
finish (const RubixState *state, const RubixRequest *request, gboolean repeatable,
        RubixSolution *solution, GError **error)
{
  g_autoptr (RubixState) reduced = reduce (state, request, solution, error);
  g_autoptr (RubixState) cube = reduced != NULL ? rubix_inner_cube_read (reduced) : NULL;
  const RubixRequest inner = { cube,
                               .bounded = request->time_ms == 0,
                               .max_length = CUBE_LENGTH,
                               .time_ms =
                                   request->time_ms > 0 ? request->time_ms : CUBE_TIME_LIMIT_MS,
                               .threads = 1,
                               .cancellable = request->cancellable };
  g_autoptr (RubixSolution) found = NULL;
  g_autoptr (RubixAlgorithm) moves = NULL;
  g_autoptr (RubixAlgorithm) widened = NULL;

  if (cube == NULL)
    return FALSE;
  if (repeatable)
    moves = rubix_two_phase_solve_repeatably (cube, request->cancellable, error);
  else
    found = rubix_method_run (&rubix_two_phase_method, &inner, error);
  if (moves == NULL && found == NULL)
    return FALSE;
  widened = rubix_inner_cube_widen (moves != NULL ? moves : rubix_solution_get_moves (found),
                                    rubix_state_get_puzzle (state));
  rubix_solution_add_step (solution, "core", _ ("Solve it as a 3×3×3"),
                           _ ("Turns of the outer faces keep the centers and the pairs together."),
                           widened);
  return TRUE;
}

gboolean
rubix_reduction_is_ready (guint side)
{
  return side == 4 || rubix_phase_list_is_ready (&rubix_five_specialist.list);
}

char *
rubix_reduction_describe_cost (guint side)
{
  return rubix_reduction_is_ready (side)
             ? NULL
             : g_strdup_printf (_ ("Shorter solutions need %u MB of tables on disk, built once in "
                                   "under a minute."),
                                rubix_phase_list_count_megabytes (&rubix_five_specialist.list));
}

gboolean
rubix_reduction_prepare (guint side, const RubixRequest *request, GError **error)
{
  return side == 4 ? rubix_reduction_tables_get (request, error) != NULL
                   : rubix_phase_list_prepare (&rubix_five_specialist.list, request, error);
}

RubixAlgorithm *
rubix_reduction_reduce (const RubixRequest *request, guint effort_percent, GError **error)
{
  g_autoptr (RubixSolution) solution = rubix_solution_new ();
  g_autoptr (RubixState) reduced = NULL;

  if (!rubix_cuboid_has_size (rubix_state_get_puzzle (request->state), 4, 4, 4))
    return rubix_specialist_run_phases (&rubix_five_specialist, request, effort_percent / 100.0,
                                        error);
  reduced = reduce (request->state, request, solution, error);
  return reduced != NULL ? rubix_algorithm_copy (rubix_solution_get_moves (solution)) : NULL;
}

gboolean
rubix_reduction_solve (const RubixRequest *request, RubixSolution *solution, GError **error)
{
  if (!rubix_cuboid_has_size (rubix_state_get_puzzle (request->state), 4, 4, 4))
    return rubix_specialist_solve (&rubix_five_specialist, request, solution, error);
  return rubix_state_is_solved (request->state) ||
         finish (request->state, request, FALSE, solution, error);
}

const RubixMethod rubix_reduction_method = {
  .applies_to = applies_to,
  .solve = rubix_reduction_solve,
  .reach = rubix_general_solve,
  .shortcut = RUBIX_SHORTCUT_OUTER,
};

RubixAlgorithm *
rubix_reduction_solve_repeatably (const RubixState *state, const RubixRequest *request,
                                  GError **error)
{
  g_autoptr (RubixSolution) solution = rubix_solution_new ();

  return finish (state, request, TRUE, solution, error)
             ? rubix_algorithm_copy (rubix_solution_get_moves (solution))
             : NULL;
}
