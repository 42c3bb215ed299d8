/* The core is solved by outer turns. Then each cluster's macros are inserted among the moves so
 * far, first for the edges and then for the centers.
 *
 * Each stage is a step that ends with its pieces solved. Inserting into earlier stages too saves a
 * fifth of the moves but blurs the stages, so it is done only when a short solution is wanted. */

#include "solve/general/cuboid-solver.h"

#include <glib/gi18n.h>

#include "engine/shapes/cuboid/cuboid.h"
#include "solve/general/bidirectional.h"
#include "solve/general/cuboid-macros.h"
#include "solve/general/insertion.h"
#include "solve/two-phase/inner-cube.h"

/* With fewer clusters than this, the edges are too few for a step of their own. */
#define MIN_CLUSTERS_APART 3

/* In gaps tried for each macro, summed over the clusters. */
#define WORK 40000
#define MIN_WINDOW 64
#define MAX_WINDOW 256
#define MAX_WIDTH 16

typedef struct {
  const RubixDecomposition *decomposition;
  RubixMemo *tables;
  const RubixRequest *request;
  const RubixScheme *goal;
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
static gboolean
solve_core_as_cube (Solver *solver)
{
  const RubixPuzzle *puzzle = solver->decomposition->puzzle;
  g_autoptr (RubixState) core = rubix_inner_cube_read (solver->request->state);
  const RubixRequest request = { core, .cancellable = solver->request->cancellable };
  g_autoptr (RubixSolution) solution = rubix_method_run (&rubix_two_phase_method, &request, NULL);
  g_autoptr (RubixAlgorithm) moves =
      solution != NULL ? rubix_inner_cube_widen (rubix_solution_get_moves (solution), puzzle)
                       : NULL;

  for (guint i = 0; moves != NULL && i < rubix_algorithm_get_length (moves); i++)
    rubix_skeleton_push (solver->skeleton, puzzle, rubix_algorithm_get_move (moves, i));
  return moves != NULL;
}

static gboolean
solve_core (Solver *solver)
{
  const RubixSubpuzzle *core = solver->decomposition->core;
  g_autofree guint8 *colors = rubix_state_dup_colors (solver->request->state);
  g_autofree guint8 *homes = g_malloc (core->n_points);
  g_autoptr (RubixWord) word = NULL;

  rubix_request_report (solver->request, &(RubixProgress){ _ ("Solving the core"), 0 });
  if (is_odd_cube (core->puzzle))
    return solve_core_as_cube (solver);
  rubix_subpuzzle_read (core, colors, solver->goal, homes);
  word = rubix_search_bidirectionally (core, homes, solver->request->cancellable);
  if (word != NULL)
    rubix_skeleton_append_word (solver->skeleton, core, word);
  return word != NULL;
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
    guint8 homes[RUBIX_MACRO_POINTS];

    if (cluster->type != type)
      continue;
    rubix_subpuzzle_read (cluster->sub, colors, solver->goal, homes);
    if (memcmp (homes, cluster->sub->goal, cluster->sub->n_points) == 0)
      continue;
    progress.fraction = (double) i / decomposition->clusters->len;
    rubix_request_report (request, &progress);
    table = get_table (solver, cluster->prototype);
    if (table == NULL || !rubix_insert_macros (solver->skeleton, cluster->sub, homes, table,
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
                    const RubixRequest *request, const RubixScheme *goal, RubixSolution *solution)
{
  g_autoptr (RubixSkeleton) skeleton = rubix_skeleton_new ();
  g_autoptr (RubixState) start = rubix_state_copy (request->state);
  Solver solver = { decomposition, memo, request, goal, skeleton, start, solution };
  const gboolean woven = request->bounded || request->time_ms > 0;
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
