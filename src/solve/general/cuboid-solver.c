/* The core is solved by outer turns. Then each cluster's macros are inserted among the moves so
 * far, first for the edges and then for the centers.
 *
 * Each stage is a step that ends with its pieces solved. Inserting into earlier stages too saves a
 * fifth of the moves but blurs the stages, so it is done only when a short solution is wanted,
 * or for a goal, which has no stages. */

#include "solve/general/cuboid-solver.h"

#include <glib/gi18n.h>

#include "engine/shapes/cuboid/cuboid.h"
#include "search/blocks.h"
#include "search/finder.h"
#include "solve/general/cuboid-macros.h"
#include "solve/general/insertion.h"
#include "solve/relative.h"
#include "solve/two-phase/inner-cube.h"

/* With fewer clusters than this, the edges are too few for a step of their own. */
#define MIN_CLUSTERS_APART 3

/* In gaps tried for each macro, summed over the clusters. */
#define WORK 40000
#define MIN_WINDOW 64
#define MAX_WINDOW 256
#define MAX_WIDTH 16

#define N_FINDERS_KEPT 2
#define CORE_MEMORY_MIB 64

typedef struct {
  const RubixDecomposition *decomposition;
  RubixMemo *tables;
  const RubixRequest *request;
  const RubixEnd *end;
  RubixSkeleton *skeleton; /* of the present step */
  RubixState *start;       /* and the state before it */
  RubixSolution *solution;
} Solver;

typedef struct {
  const RubixCluster *cluster;
  GCancellable *cancellable;
} TableRequest;

static gboolean
is_odd_cube (const RubixPuzzle *puzzle)
{
  const guint side = rubix_puzzle_count_most_layers (puzzle);

  return side > 1 && side % 2 == 1 && rubix_cuboid_has_size (puzzle, side, side, side);
}

/* Its answer is in face turns, which leave the centers where they are. */
static RubixAlgorithm *
solve_core_as_cube (const Solver *solver)
{
  const RubixPuzzle *puzzle = solver->decomposition->puzzle;
  g_autoptr (RubixState) core = rubix_inner_cube_read (solver->request->state);
  g_autoptr (RubixState) end =
      solver->end->colors != NULL ? rubix_state_new (puzzle, solver->end->colors) : NULL;
  g_autoptr (RubixState) goal = end != NULL ? rubix_inner_cube_read (end) : NULL;
  g_autoptr (RubixState) relative = goal != NULL ? rubix_state_relate (core, goal) : NULL;
  const RubixRequest request = { relative != NULL ? relative : core,
                                 .cancellable = solver->request->cancellable };
  g_autoptr (RubixSolution) solution = rubix_method_run (&rubix_two_phase_method, &request, NULL);

  return solution != NULL ? rubix_inner_cube_widen (rubix_solution_get_moves (solution), puzzle)
                          : NULL;
}

static gpointer
build_finder (gconstpointer data, GError **error)
{
  const RubixSubpuzzle *core = data;
  g_autoptr (GArray) blocks = g_array_new (FALSE, FALSE, sizeof (RubixMove));
  g_autoptr (GPtrArray) generators = NULL;

  for (guint turn = 0; turn < core->n_turns; turn++)
    if (core->turns[turn].steps == 1)
      g_array_append_val (blocks, core->turns[turn].move);
  generators = rubix_blocks_to_generators (blocks, core->puzzle);
  return rubix_finder_new (core->puzzle, generators, RUBIX_METRIC_HTM, CORE_MEMORY_MIB, error);
}

static RubixGoal *
make_core_goal (const RubixSubpuzzle *core, const RubixEnd *end)
{
  RubixGoal *goal = rubix_goal_new_pattern (core->puzzle, &end->scheme);

  for (const RubixSuborbit *sub = core->orbits; sub < core->orbits + core->n_orbits; sub++)
    for (guint point = 0; point < sub->n_points; point++)
      for (guint i = 0; i < sub->orbit->n_stickers; i++) {
        const guint sticker = rubix_orbit_get_stickers (sub->orbit, sub->points[point])[i];

        goal->pattern[sticker] =
            1U << (end->colors != NULL ? end->scheme.faces[end->colors[sticker]]
                                       : rubix_puzzle_get_sticker (core->puzzle, sticker)->face);
      }
  return goal;
}

static RubixAlgorithm *
search_core (const Solver *solver)
{
  static RubixMemo finders = RUBIX_FINDER_MEMO (N_FINDERS_KEPT);
  const RubixSubpuzzle *core = solver->decomposition->core;
  const RubixRequest *request = solver->request;
  g_autoptr (RubixFinder) finder = rubix_memo_get (&finders, rubix_puzzle_get_name (core->puzzle),
                                                   build_finder, core, NULL, NULL);
  g_autoptr (RubixGoal) goal = make_core_goal (core, solver->end);

  return rubix_finder_try (finder,
                           &(RubixRequest){ request->state, goal, .threads = request->threads,
                                            .cancellable = request->cancellable });
}

static gboolean
solve_core (Solver *solver)
{
  const RubixPuzzle *puzzle = solver->decomposition->puzzle;
  g_autoptr (RubixAlgorithm) moves = NULL;

  rubix_request_report (solver->request, &(RubixProgress){ _ ("Solving the core"), 0 });
  moves = is_odd_cube (puzzle) ? solve_core_as_cube (solver) : search_core (solver);
  for (guint i = 0; moves != NULL && i < rubix_algorithm_get_length (moves); i++)
    rubix_skeleton_push (solver->skeleton, puzzle, rubix_algorithm_get_move (moves, i));
  return moves != NULL;
}

static gpointer
build_table (gconstpointer data, GError **error)
{
  const TableRequest *wanted = data;
  RubixMacroTable *table = rubix_cluster_collect_macros (wanted->cluster, wanted->cancellable);

  if (table == NULL)
    g_cancellable_set_error_if_cancelled (wanted->cancellable, error);
  return table;
}

static const RubixMacroTable *
get_table (const Solver *solver, guint prototype)
{
  const TableRequest wanted = { rubix_decomposition_get_cluster (solver->decomposition, prototype),
                                solver->request->cancellable };
  g_autofree char *key = g_strdup_printf ("%u", prototype);

  return rubix_memo_get (solver->tables, key, build_table, &wanted, wanted.cancellable, NULL);
}

static RubixEffort
choose_effort (const Solver *solver)
{
  const guint share = WORK / MAX (solver->decomposition->clusters->len, 1);
  const guint window = CLAMP (share, MIN_WINDOW, MAX_WINDOW);

  return (RubixEffort){ .window = window,
                        .width = CLAMP (share / window, 1, MAX_WIDTH),
                        .bound = G_MAXUINT };
}

static gboolean
solve_clusters (Solver *solver, RubixClusterType type)
{
  const RubixDecomposition *decomposition = solver->decomposition;
  const RubixRequest *request = solver->request;
  const RubixEffort effort = choose_effort (solver);
  g_autoptr (RubixState) outcome = rubix_state_copy (solver->start);
  g_autofree guint8 *colors = NULL;
  RubixProgress progress = { type == RUBIX_CLUSTER_EDGES ? _ ("Solving the edges")
                                                         : _ ("Solving the centers") };

  rubix_skeleton_apply (solver->skeleton, outcome);
  colors = rubix_state_dup_colors (outcome);
  for (guint i = 0; i < decomposition->clusters->len; i++) {
    const RubixCluster *cluster = rubix_decomposition_get_cluster (decomposition, i);
    const RubixMacroTable *table;
    guint8 homes[RUBIX_MACRO_POINTS], goal[RUBIX_MACRO_POINTS];

    if (cluster->type != type)
      continue;
    rubix_subpuzzle_read (cluster->sub, colors, &solver->end->scheme, homes);
    rubix_end_read (solver->end, cluster->sub, goal);
    if (memcmp (homes, goal, cluster->sub->n_points) == 0)
      continue;
    progress.fraction = (double) i / decomposition->clusters->len;
    rubix_request_report (request, &progress);
    table = get_table (solver, cluster->prototype);
    if (table == NULL || !rubix_insert_macros (solver->skeleton, cluster->sub, homes, goal, table,
                                               &effort, request->cancellable))
      return FALSE;
  }
  return TRUE;
}

static void
end_step (Solver *solver, const char *stage, const char *title, const char *explanation)
{
  g_autoptr (RubixAlgorithm) moves = rubix_skeleton_to_algorithm (solver->skeleton);

  rubix_solution_add_step (solver->solution, stage, title, explanation, moves);
  rubix_algorithm_apply (moves, solver->start);
  g_array_set_size (solver->skeleton, 0);
}

gboolean
rubix_solve_cuboid (const RubixDecomposition *decomposition, RubixMemo *memo,
                    const RubixRequest *request, const RubixEnd *end, RubixSolution *solution)
{
  g_autoptr (RubixSkeleton) skeleton = rubix_skeleton_new ();
  g_autoptr (RubixState) start = rubix_state_copy (request->state);
  Solver solver = { decomposition, memo, request, end, skeleton, start, solution };
  const gboolean woven = request->bounded || request->time_ms > 0 || request->goal != NULL;
  const guint n_clusters = decomposition->clusters->len;

  if (!solve_core (&solver))
    return FALSE;
  if (n_clusters == 0 || (!woven && n_clusters >= MIN_CLUSTERS_APART))
    end_step (&solver, "core", _ ("Solve the core"),
              _ ("Turn the outer layers to solve the corners and any middle edges, as on a small "
                 "puzzle."));
  if (!solve_clusters (&solver, RUBIX_CLUSTER_EDGES))
    return FALSE;
  if (!woven)
    end_step (&solver, "edges", _ ("Solve the edges"),
              _ ("Inner layers bring each edge piece to its place. By the end, the corners and all "
                 "the edges are solved."));
  if (!solve_clusters (&solver, RUBIX_CLUSTER_DIAGONALS) ||
      !solve_clusters (&solver, RUBIX_CLUSTER_CENTERS))
    return FALSE;
  if (woven)
    end_step (&solver, "search", _ ("Solve in one go"),
              _ ("The moves for the corners, the edges and the centers are woven together, which "
                 "makes many of them cancel."));
  else
    end_step (&solver, "centers", _ ("Solve the centers"),
              _ ("Two crossing layers share only a few centers. Turning them to and fro exchanges "
                 "those, and spares the edges."));
  return TRUE;
}
