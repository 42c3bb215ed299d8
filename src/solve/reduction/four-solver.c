#include "solve/reduction/four-solver.h"

#include <glib/gi18n.h>

#include "search/improver.h"
#include "solve/reduction/cube-finish.h"
#include "solve/reduction/phases.h"

/* More starts make reductions shorter, and take longer to find. */
#define USUAL_STARTS 150U
#define MOST_DOUBLINGS 8

/* With time to spend, the 3×3×3 is searched one move deeper. */
#define TRIAL_EFFORT 16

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

typedef struct {
  const RubixState *state;
  const RubixReductionTables *tables;
  RubixFour grips[3];

  GMutex mutex;
  RubixSolution *best;
} Solver;

static void
solver_clear (Solver *self)
{
  g_mutex_clear (&self->mutex);
  g_clear_pointer (&self->best, rubix_solution_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Solver, solver_clear)

/* After x y, each axis is where the one before it was. */
static gboolean
solver_init (Solver *self, const RubixRequest *request, GError **error)
{
  const RubixScheme scheme = rubix_scheme_deduce (request->state);
  g_autoptr (RubixState) held = rubix_state_copy (request->state);

  self->state = request->state;
  self->tables = rubix_reduction_tables_get (request, error);
  g_mutex_init (&self->mutex);
  for (guint grip = 0; grip < 3; grip++) {
    self->grips[grip] = rubix_four_read (held, &scheme);
    rubix_state_turn (held, (RubixMove){ 0, 0, 3, 1 });
    rubix_state_turn (held, (RubixMove){ 1, 0, 3, 1 });
  }
  return self->tables != NULL;
}

/* The steps of the three phases, or NULL if canceled. */
static RubixSolution *
reduce (const Solver *self, RubixReductionScope scope, GCancellable *cancellable)
{
  RubixReduction reduction = { { 0 } };
  RubixSolution *solution;

  if (!rubix_reduction_find (self->tables, self->grips, scope, cancellable, &reduction))
    return NULL;
  solution = rubix_solution_new ();
  for (guint phase = 0, i = 0; phase < RUBIX_FOUR_PHASES; phase++) {
    g_autoptr (RubixAlgorithm) moves = rubix_algorithm_new ();

    for (; i < reduction.ends[phase]; i++)
      rubix_algorithm_append (moves, rubix_four_get_move (rubix_state_get_puzzle (self->state),
                                                          reduction.turns[i], reduction.grip));
    rubix_solution_add_step (solution, steps[phase].stage, _ (steps[phase].title),
                             _ (steps[phase].explanation), moves);
  }
  return solution;
}

static gboolean
finish (const Solver *self, RubixSolution *solution, double effort, GCancellable *cancellable)
{
  const RubixFinish *step = &rubix_reduced_cube_finish;
  const RubixRequest request = { .cancellable = cancellable };
  g_autoptr (RubixState) reduced = rubix_state_copy (self->state);
  g_autoptr (RubixAlgorithm) ending = NULL;
  guint chosen;

  rubix_algorithm_apply (rubix_solution_get_moves (solution), reduced);
  ending = step->solve (&(RubixRemainder){ reduced }, 1, effort,
                        &(RubixBudget){ &request, G_MAXINT64, 1 }, &chosen);
  if (ending != NULL)
    rubix_solution_add_step (solution, step->stage, _ (step->title), _ (step->explanation), ending);
  return ending != NULL;
}

/* Returns the moves of a new solution, which is kept if it is the best. */
static RubixAlgorithm *
solve (Solver *self, RubixReductionScope scope, double effort, GCancellable *cancellable)
{
  g_autoptr (RubixSolution) solution = reduce (self, scope, cancellable);
  g_autoptr (GMutexLocker) locker = NULL;
  RubixAlgorithm *moves;

  if (solution == NULL || !finish (self, solution, effort, cancellable))
    return NULL;
  moves = rubix_algorithm_copy (rubix_solution_get_moves (solution));
  locker = g_mutex_locker_new (&self->mutex);
  if (self->best == NULL ||
      rubix_algorithm_get_length (moves) <
          rubix_algorithm_get_length (rubix_solution_get_moves (self->best))) {
    g_clear_pointer (&self->best, rubix_solution_free);
    self->best = g_steal_pointer (&solution);
  }
  return moves;
}

/* Each trial has an opening to itself, and each round of them has more starts. */
static RubixAlgorithm *
solve_again (const RubixTrial *trial, gpointer self)
{
  const guint round = trial->number / RUBIX_FOUR_OPENINGS;
  const RubixReductionScope scope = { 1U << trial->number % RUBIX_FOUR_OPENINGS,
                                      USUAL_STARTS << MIN (round + 1, MOST_DOUBLINGS) };

  return solve (self, scope, TRIAL_EFFORT, trial->cancellable);
}

static const RubixReductionScope usual_scope = { (1U << RUBIX_FOUR_OPENINGS) - 1, USUAL_STARTS };

gboolean
rubix_four_solve (const RubixRequest *request, RubixSolution *solution, GError **error)
{
  g_auto (Solver) solver = { NULL };
  g_autoptr (RubixAlgorithm) first = NULL;
  g_autoptr (RubixAlgorithm) best = NULL;
  gint64 start;

  if (!solver_init (&solver, request, error))
    return FALSE;
  start = g_get_monotonic_time ();
  first = solve (&solver, usual_scope, 1, request->cancellable);
  if (first != NULL)
    best = rubix_improve (request, start, first, solve_again, &solver);
  if (best == NULL)
    return !g_cancellable_set_error_if_cancelled (request->cancellable, error);
  rubix_solution_extend (solution, solver.best);
  return TRUE;
}

RubixAlgorithm *
rubix_four_reduce (const RubixRequest *request, GError **error)
{
  g_auto (Solver) solver = { NULL };
  g_autoptr (RubixSolution) solution = NULL;

  if (!solver_init (&solver, request, error))
    return NULL;
  solution = reduce (&solver, usual_scope, request->cancellable);
  if (g_cancellable_set_error_if_cancelled (request->cancellable, error))
    return NULL;
  return rubix_algorithm_copy (rubix_solution_get_moves (solution));
}
