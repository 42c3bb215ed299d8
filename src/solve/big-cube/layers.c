/* The innermost layers and the faces make a 4×4×4 or a 5×5×5, which is reduced to a 3×3×3. From
 * then on those layers turn as one thick middle. The next layer out has bars of centers beside that
 * middle. Once each bar has one color, the layer and the middle make a 5×5×5 again, and so on until
 * the last 5×5×5 is the whole cube.
 *
 * With time to spend, trials go back to the start of one of these rounds. */

#include "solve/big-cube/layers.h"

#include <glib/gi18n.h>

#include "search/improver.h"
#include "solve/big-cube/annealing.h"
#include "solve/big-cube/joining.h"
#include "solve/general/general.h"
#include "solve/insertion/outer-blocks.h"
#include "solve/reduction/reduction.h"
#include "solve/two-phase/inner-cube.h"

/* What all rounds share: this many usual efforts at a 5×5×5, pieces for the annealing to look at,
 * and widths of beams for a link. */
#define SMALL_CUBE_EFFORT 1.6
#define ANNEALING_WORK 2e8
#define JOINING_WIDTH 8000

/* With less, a reduction's beam often loses its way. */
#define MIN_REDUCTION_EFFORT 0.2

/* The last 5×5×5 takes more effort only as a time, which starts with a solve at the usual one. */
#define USUAL_FIVE_MS 700
#define MIN_TIMED_SCALE 2

#define MIN_WIDTH 16
#define MAX_WIDTH 2048
#define MAX_SCALE 16

/* Where the first solution stood before a round. */
typedef struct {
  RubixSkeleton *moves;
  gint64 time;
} Checkpoint;

typedef struct {
  const RubixRequest *request;
  gboolean tables;
  double scale; /* of the effort */
  GRand *random;
  RubixSkeleton *moves;
  RubixState *state; /* after them */
  GArray *checkpoints;
} Solver;

typedef struct {
  const RubixRequest *request;
  gboolean tables;
  const GArray *checkpoints; /* by round */
  gint64 end;
} FirstSolve;

static guint
get_side (const RubixRequest *request)
{
  return rubix_puzzle_count_most_layers (rubix_state_get_puzzle (request->state));
}

static guint
count_rounds (guint side)
{
  return (side - 2) / 2;
}

static RubixAlgorithm *
reduce_small_cube (const Solver *solver, const RubixState *cube, gboolean is_last, GError **error)
{
  RubixRequest request = { cube, .threads = solver->request->threads,
                           .cancellable = solver->request->cancellable };
  const guint n_fives = (get_side (solver->request) - 3) / 2;
  const double effort = solver->scale * MIN (SMALL_CUBE_EFFORT / n_fives, 1);
  const gboolean tables = solver->tables && rubix_reduction_is_ready (get_side (&request));
  g_autoptr (RubixSolution) solution = rubix_solution_new ();

  if (tables && !is_last)
    return rubix_reduction_reduce (&request, (guint) (100 * MAX (effort, MIN_REDUCTION_EFFORT)),
                                   error);
  if (tables && solver->scale >= MIN_TIMED_SCALE)
    request.time_ms = (guint) (solver->scale * USUAL_FIVE_MS);
  if (tables ? !rubix_reduction_solve (&request, solution, error)
             : !rubix_general_solve_with_effort (&request, effort, solution, error))
    return NULL;
  return rubix_algorithm_copy (rubix_solution_get_moves (solution));
}

/* A round's share of the work goes by the length of its bars. */
static void
join_bars (const Solver *solver, guint depth)
{
  const guint side = get_side (solver->request);
  const double sum_of_lengths = MAX ((side - 3) * (side - 3) / 4.0, 4);
  const double share = solver->scale / sum_of_lengths;
  GCancellable *cancellable = solver->request->cancellable;
  RubixBars bars;

  rubix_bars_init (&bars, rubix_state_get_puzzle (solver->state), depth);
  rubix_bars_anneal (&bars, solver->state, solver->moves, share * bars.length * ANNEALING_WORK,
                     solver->random, cancellable);
  rubix_bars_join (&bars, solver->state, solver->moves,
                   (guint) CLAMP (share * JOINING_WIDTH, MIN_WIDTH, MAX_WIDTH), cancellable);
}

static gboolean
solve_round (const Solver *solver, guint round, GError **error)
{
  const guint side = get_side (solver->request), depth = count_rounds (side) - round;
  const guint small_side = MIN (side - 2 * depth + 2, 5);
  g_autoptr (RubixState) cube = NULL;
  g_autoptr (RubixAlgorithm) moves = NULL;
  g_autoptr (RubixAlgorithm) widened = NULL;

  if (round > 0)
    join_bars (solver, depth);
  if (g_cancellable_set_error_if_cancelled (solver->request->cancellable, error))
    return FALSE;
  cube = rubix_inner_cube_read_at (solver->state, small_side, depth);
  moves = reduce_small_cube (solver, cube, depth == 1, error);
  if (moves == NULL)
    return FALSE;
  widened =
      rubix_inner_cube_widen_at (moves, small_side, depth, rubix_state_get_puzzle (solver->state));
  rubix_algorithm_apply (widened, solver->state);
  for (guint i = 0; i < rubix_algorithm_get_length (widened); i++) {
    const RubixMove move = rubix_algorithm_get_move (widened, i);

    g_array_append_val (solver->moves, move);
  }
  return TRUE;
}

/* Solves the rounds from @first on, after the solver's moves. */
static RubixAlgorithm *
solve_rounds (Solver *solver, guint first, GError **error)
{
  const guint n_rounds = count_rounds (get_side (solver->request));
  g_autoptr (RubixState) state = solver->state = rubix_state_copy (solver->request->state);

  for (guint i = 0; i < solver->moves->len; i++) {
    if (g_cancellable_set_error_if_cancelled (solver->request->cancellable, error))
      return NULL;
    rubix_state_turn (state, g_array_index (solver->moves, RubixMove, i));
  }
  for (guint round = first; round < n_rounds; round++) {
    rubix_request_report (solver->request, &(RubixProgress){ _ ("Solving from the inside out"),
                                                             (double) round / n_rounds });
    if (solver->checkpoints != NULL)
      g_array_append_vals (solver->checkpoints,
                           &(Checkpoint){ g_array_copy (solver->moves), g_get_monotonic_time () },
                           1);
    if (!solve_round (solver, round, error))
      return NULL;
  }
  return rubix_skeleton_to_outer_blocks (solver->moves, rubix_state_get_puzzle (state));
}

/* Luck counts for more than effort here, so trials are kept to half the usual size. */
static double
get_scale (const FirstSolve *first, const RubixTrial *trial, guint round)
{
  const gint64 duration = first->end - g_array_index (first->checkpoints, Checkpoint, round).time;

  return rubix_trial_get_scale (trial, 2 * duration);
}

/* Goes back as far as the time allows at the usual effort. */
static RubixAlgorithm *
solve_again (const RubixTrial *trial, gpointer data)
{
  const FirstSolve *first = data;
  const RubixRequest request = { first->request->state, .threads = 1,
                                 .cancellable = trial->cancellable };
  g_autoptr (GRand) random = g_rand_new_with_seed (trial->number + 1);
  g_autoptr (RubixSkeleton) moves = NULL;
  guint round = 0;

  while (round + 1 < first->checkpoints->len && get_scale (first, trial, round) < 1)
    round++;
  moves = g_array_copy (g_array_index (first->checkpoints, Checkpoint, round).moves);
  return solve_rounds (&(Solver){ &request, first->tables,
                                  MIN (get_scale (first, trial, round), MAX_SCALE), random, moves },
                       round, NULL);
}

static guint
measure_depth (RubixMove move)
{
  return move.last - move.first + 1U;
}

/* Once no deeper turn is to come, the cube is as good as a smaller one. */
static void
add_steps (const RubixAlgorithm *moves, RubixSolution *solution)
{
  const struct {
    const char *stage, *title, *explanation;
    guint depth_left;
  } steps[] = {
    { "centers", _ ("Reduce it to a 5×5×5"),
      _ ("Join the inner centers into blocks and the inner edge pieces into rows, from the middle "
         "outward."),
      2 },
    { "edges", _ ("Reduce it to a 3×3×3"),
      _ ("Turns of one or two layers finish the centers and the edges."), 1 },
    { "core", _ ("Solve it as a 3×3×3"),
      _ ("Turns of the outer faces keep the centers and the edges together."), 0 },
  };

  for (guint i = 0, next = 0; i < G_N_ELEMENTS (steps); i++) {
    g_autoptr (RubixAlgorithm) part = rubix_algorithm_new ();
    guint end = rubix_algorithm_get_length (moves);

    while (end > next &&
           measure_depth (rubix_algorithm_get_move (moves, end - 1)) <= steps[i].depth_left)
      end--;
    for (; next < end; next++)
      rubix_algorithm_append (part, rubix_algorithm_get_move (moves, next));
    rubix_solution_add_step (solution, steps[i].stage, steps[i].title, steps[i].explanation, part);
  }
}

static void
checkpoint_clear (gpointer checkpoint)
{
  g_array_unref (((Checkpoint *) checkpoint)->moves);
}

gboolean
rubix_solve_by_layers (const RubixRequest *request, gboolean tables, RubixSolution *solution,
                       GError **error)
{
  const gint64 start = g_get_monotonic_time ();
  g_autoptr (GRand) random = g_rand_new_with_seed (0);
  g_autoptr (RubixSkeleton) moves = rubix_skeleton_new ();
  g_autoptr (GArray) checkpoints = g_array_new (FALSE, FALSE, sizeof (Checkpoint));
  Solver solver = { request, tables, 1,
                    random,  moves,  .checkpoints = request->time_ms > 0 ? checkpoints : NULL };
  g_autoptr (RubixAlgorithm) first = NULL;
  g_autoptr (RubixAlgorithm) best = NULL;

  g_array_set_clear_func (checkpoints, checkpoint_clear);
  first = solve_rounds (&solver, 0, error);
  if (first == NULL)
    return FALSE;
  best = rubix_improve (request, start, first, solve_again,
                        &(FirstSolve){ request, tables, checkpoints, g_get_monotonic_time () });
  if (best == NULL)
    return !g_cancellable_set_error_if_cancelled (request->cancellable, error);
  add_steps (best, solution);
  return TRUE;
}
