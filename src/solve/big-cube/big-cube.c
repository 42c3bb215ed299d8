/* A big cube is reduced: a 5×5×5 at once, and a larger one layer by layer. The general solver's
 * insertion stands in while the reduction's tables are missing. It is tried as well where it may do
 * better: when few pieces are wrong, and for a bound, in which its slices count as one move. */

#include "solve/big-cube/big-cube.h"

#include "engine/shapes/cuboid/cuboid.h"
#include "notation/metrics.h"
#include "search/improver.h"
#include "solve/big-cube/layers.h"
#include "solve/general/general.h"
#include "solve/reduction/reduction.h"
#include "solve/two-phase/tables.h"

/* A larger cube has too many 5×5×5s to give each a reduction's time, and gains less by it. */
#define MAX_SIDE_WITH_TABLES 19

/* Without tables, insertion alone does better on a smaller cube than this. */
#define MIN_SIDE_BY_LAYERS 7

/* A share of the centers. */
#define NEARLY_SOLVED 0.66

typedef gboolean SolveFunc (const RubixRequest *request, RubixSolution *solution, GError **error);

typedef struct {
  RubixSolution *solution;
  SolveFunc *way; /* that came nearest to what the request asks for */
  guint length;   /* that it came to, as the request counts */
} Best;

static void
best_clear (Best *self)
{
  g_clear_pointer (&self->solution, rubix_solution_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Best, best_clear)

static guint
get_side (const RubixRequest *request)
{
  return rubix_puzzle_count_most_layers (rubix_state_get_puzzle (request->state));
}

static gboolean
applies_to (const RubixPuzzle *puzzle)
{
  const guint side = rubix_puzzle_count_most_layers (puzzle);

  return side >= 5 && rubix_cuboid_has_size (puzzle, side, side, side);
}

/* A goal is reached by insertion. */
static gboolean
wants_tables (const RubixRequest *request)
{
  return request->goal == NULL && get_side (request) <= MAX_SIDE_WITH_TABLES;
}

static char *
describe_cost (const RubixRequest *request)
{
  const gsize size = rubix_reduction_measure_missing (5) +
                     (get_side (request) % 2 == 0 ? rubix_reduction_measure_missing (4) : 0);

  return wants_tables (request) && size > 0
             ? rubix_describe_table_cost (size + rubix_phase_tables_measure_missing ())
             : NULL;
}

static gboolean
prepare (const RubixRequest *request, GError **error)
{
  return !wants_tables (request) ||
         ((get_side (request) % 2 == 1 || rubix_reduction_prepare (4, request, error)) &&
          rubix_reduction_prepare (5, request, error));
}

static gboolean
has_tables (const RubixRequest *request)
{
  return wants_tables (request) && rubix_reduction_is_ready (5);
}

static gboolean
reduce (const RubixRequest *request, RubixSolution *solution, GError **error)
{
  return get_side (request) == 5
             ? rubix_reduction_solve (request, solution, error)
             : rubix_solve_by_layers (request, has_tables (request), solution, error);
}

/* Whether most centers have the most common color of their face. */
static gboolean
is_nearly_solved (const RubixRequest *request)
{
  const guint side = get_side (request), n_centers = (side - 2) * (side - 2);
  guint n_right = 0;

  for (guint face = 0; face < RUBIX_CUBOID_N_FACES; face++) {
    guint counts[RUBIX_CUBOID_N_FACES] = { 0 }, most = 0;

    for (guint i = 0; i < n_centers; i++) {
      const guint row = 1 + i / (side - 2), column = 1 + i % (side - 2);
      const guint color =
          rubix_state_get_color (request->state, (face * side + row) * side + column);

      counts[color]++;
      most = MAX (most, counts[color]);
    }
    n_right += most;
  }
  return n_right >= NEARLY_SOLVED * RUBIX_CUBOID_N_FACES * n_centers;
}

static RubixMetrics
measure (const RubixSolution *solution, const RubixRequest *request)
{
  return rubix_algorithm_measure (rubix_solution_get_moves (solution),
                                  rubix_state_get_puzzle (request->state));
}

static gboolean
meets_bound (const RubixSolution *solution, const RubixRequest *request)
{
  return rubix_request_is_satisfied (request, rubix_solution_get_moves (solution));
}

/* Keeps what @way finds in @time_ms if that meets the bound, or has fewer outer-block turns. */
static gboolean
try_way (SolveFunc *way, const RubixRequest *request, gint64 time_ms, Best *best, GError **error)
{
  g_autoptr (RubixSolution) found = rubix_solution_new ();
  RubixRequest timed = *request;
  RubixMetrics metrics;
  guint length;

  if (best->solution != NULL && meets_bound (best->solution, request))
    return TRUE;
  timed.time_ms = (guint) time_ms;
  if (!way (&timed, found, error))
    return FALSE;
  metrics = measure (found, request);
  length = request->bounded ? metrics.stm : metrics.htm;
  if (length < best->length) {
    best->way = way;
    best->length = length;
  }
  if (best->solution == NULL || meets_bound (found, request) ||
      metrics.htm < measure (best->solution, request).htm) {
    best_clear (best);
    best->solution = g_steal_pointer (&found);
  }
  return TRUE;
}

/* The better way gets the time that is left, if that is enough to find its answer again. */
static gboolean
try_both_ways (const RubixRequest *request, RubixSolution *solution, GError **error)
{
  const gint64 start = g_get_monotonic_time ();
  g_auto (Best) best = { .way = reduce, .length = G_MAXUINT };
  gint64 spent_ms;

  if (!try_way (reduce, request, 0, &best, error) ||
      !try_way (rubix_general_solve, request, 0, &best, error))
    return FALSE;
  spent_ms = (g_get_monotonic_time () - start) / G_TIME_SPAN_MILLISECOND;
  if (request->time_ms > 2 * spent_ms &&
      !try_way (best.way, request, request->time_ms - spent_ms, &best, error))
    return FALSE;
  rubix_solution_extend (solution, best.solution);
  return TRUE;
}

static gboolean
solve (const RubixRequest *request, RubixSolution *solution, GError **error)
{
  if (rubix_state_is_solved (request->state))
    return TRUE;
  if (request->time_ms > 0 && !prepare (request, error))
    return FALSE;
  if (!has_tables (request) && get_side (request) < MIN_SIDE_BY_LAYERS)
    return rubix_general_solve (request, solution, error);
  if (request->bounded || is_nearly_solved (request))
    return try_both_ways (request, solution, error);
  return reduce (request, solution, error);
}

const RubixMethod rubix_big_cube_method = {
  .applies_to = applies_to,
  .solve = solve,
  .reach = rubix_general_solve,
  .shortcut = RUBIX_SHORTCUT_ANY,
  .describe_cost = describe_cost,
  .prepare = prepare,
};
