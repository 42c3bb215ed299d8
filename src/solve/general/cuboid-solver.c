/* The core is solved by outer turns. Then each cluster's macros are inserted among the moves so
 * far, first for the edges and then for the centers.
 *
 * Each stage is a step that ends with its pieces solved. Inserting into earlier stages too saves a
 * fifth of the moves but blurs the stages. It is done on cubes, when a short solution is wanted,
 * and for a goal, which has no stages.
 *
 * Lengths are in turns of outer blocks. A request's bound counts a slice as one move, so if that
 * is missed, the solver counts in the same way and tries again. */

#include "solve/general/cuboid-solver.h"

#include <glib/gi18n.h>

#include "engine/shapes/cuboid/cuboid.h"
#include "search/improver.h"
#include "solve/general/cuboid-core.h"
#include "solve/general/cuboid-macros.h"
#include "solve/insertion/insertion.h"
#include "solve/insertion/outer-blocks.h"

/* With fewer clusters than this, the edges are too few for a step of their own. */
#define MIN_CLUSTERS_APART 3

/* In gaps tried for each macro, summed over the clusters. */
#define WORK 40000
#define MIN_WINDOW 64
#define MAX_WINDOW 256
#define MAX_WIDTH 16
#define MAX_CUBE_WIDTH 48

/* About how long the skeleton is on average, for each cluster. */
#define GAPS_PER_CLUSTER 17

/* A trial starts with up to this many random turns, which give it another core. */
#define MAX_RANDOM_TURNS 3
#define MAX_SCALE 8

typedef struct {
  const RubixDecomposition *decomposition;
  RubixMemo *macros;
  const RubixRequest *request;
  const RubixEnd *end;
  gboolean outer_blocks; /* is how lengths are counted */
  double scale;          /* of the work */
  gint64 duration;       /* of the last solve at that scale */
} Solver;

typedef struct {
  const RubixCluster *cluster;
  const Solver *solver;
} MacroRequest;

static gboolean
is_cube (const RubixPuzzle *puzzle)
{
  const guint side = rubix_puzzle_count_most_layers (puzzle);

  return rubix_cuboid_has_size (puzzle, side, side, side);
}

/* Adds to @skeleton, which has only turns of the core so far. */
static gboolean
solve_core (const Solver *solver, RubixSkeleton *skeleton)
{
  g_autoptr (RubixState) state = rubix_state_copy (solver->request->state);
  g_autoptr (RubixAlgorithm) moves = NULL;
  RubixRequest request = *solver->request;

  rubix_request_report (&request, &(RubixProgress){ _ ("Solving the core"), 0 });
  rubix_skeleton_apply (skeleton, state);
  request.state = state;
  moves = rubix_solve_cuboid_core (solver->decomposition->core, &request, solver->end);
  for (guint i = 0; moves != NULL && i < rubix_algorithm_get_length (moves); i++)
    rubix_skeleton_push (skeleton, solver->decomposition->puzzle,
                         rubix_algorithm_get_move (moves, i));
  return moves != NULL;
}

static gpointer
build_macros (gconstpointer data, GError **error)
{
  const MacroRequest *wanted = data;
  GCancellable *cancellable = wanted->solver->request->cancellable;
  RubixClusterMacros *macros =
      rubix_cluster_collect_macros (wanted->cluster, wanted->solver->outer_blocks, cancellable);

  if (macros == NULL)
    g_cancellable_set_error_if_cancelled (cancellable, error);
  return macros;
}

static const RubixClusterMacros *
get_macros (const Solver *solver, guint prototype)
{
  const MacroRequest wanted = { rubix_decomposition_get_cluster (solver->decomposition, prototype),
                                solver };
  g_autofree char *key = g_strdup_printf ("%u %d", prototype, solver->outer_blocks);

  return rubix_memo_get (solver->macros, key, build_macros, &wanted, solver->request->cancellable,
                         NULL);
}

static RubixEffort
choose_effort (const Solver *solver)
{
  const guint n_clusters = solver->decomposition->clusters->len;
  const double share = solver->scale * WORK / n_clusters;
  const double window = CLAMP (share, MIN_WINDOW, MAX_WINDOW);
  const double width = share / MIN (window, GAPS_PER_CLUSTER * n_clusters);
  const guint widest = is_cube (solver->decomposition->puzzle) ? MAX_CUBE_WIDTH : MAX_WIDTH;

  return (RubixEffort){ .window = (guint) window,
                        .width = (guint) MAX (MIN (width, solver->scale * widest), 1),
                        .bound = G_MAXUINT };
}

/* @colors are those after @skeleton. */
static gboolean
solve_cluster (const Solver *solver, const RubixCluster *cluster, const guint8 *colors,
               RubixSkeleton *skeleton)
{
  const RubixEffort effort = choose_effort (solver);
  g_autoptr (RubixSubpuzzle) sub = NULL;
  const RubixClusterMacros *macros;
  guint8 homes[RUBIX_MACRO_POINTS], goal[RUBIX_MACRO_POINTS];

  rubix_subpuzzle_read (cluster->sub, colors, &solver->end->scheme, homes);
  rubix_end_read (solver->end, cluster->sub, goal);
  if (memcmp (homes, goal, cluster->sub->n_points) == 0)
    return TRUE;
  macros = get_macros (solver, cluster->prototype);
  sub = rubix_cluster_make_subpuzzle (cluster, solver->outer_blocks);
  return macros != NULL && rubix_insert_macros (skeleton, sub, homes, goal, macros->table, &effort,
                                                solver->request->cancellable);
}

/* Solves those of the types from @first to @last. @skeleton starts from @start. */
static gboolean
solve_clusters (const Solver *solver, RubixClusterType first, RubixClusterType last,
                const RubixState *start, RubixSkeleton *skeleton)
{
  const GArray *clusters = solver->decomposition->clusters;

  for (RubixClusterType type = first; type <= last; type++) {
    const char *activity =
        type == RUBIX_CLUSTER_EDGES ? _ ("Solving the edges") : _ ("Solving the centers");
    g_autoptr (RubixState) outcome = rubix_state_copy (start);
    g_autofree guint8 *colors = NULL;

    rubix_skeleton_apply (skeleton, outcome);
    colors = rubix_state_dup_colors (outcome);
    for (guint i = 0; i < clusters->len; i++) {
      const RubixCluster *cluster = &g_array_index (clusters, RubixCluster, i);

      if (cluster->type != type)
        continue;
      rubix_request_report (solver->request,
                            &(RubixProgress){ activity, (double) i / clusters->len });
      if (!solve_cluster (solver, cluster, colors, skeleton))
        return FALSE;
    }
  }
  return TRUE;
}

static void
end_step (RubixSolution *solution, RubixSkeleton *skeleton, RubixState *state, const char *stage,
          const char *title, const char *explanation)
{
  g_autoptr (RubixAlgorithm) moves =
      rubix_skeleton_share_cuts (skeleton, rubix_state_get_puzzle (state));

  rubix_solution_add_step (solution, stage, title, explanation, moves);
  rubix_algorithm_apply (moves, state);
  g_array_set_size (skeleton, 0);
}

static gboolean
solve_in_steps (const Solver *solver, RubixSolution *solution)
{
  const guint n_clusters = solver->decomposition->clusters->len;
  g_autoptr (RubixSkeleton) skeleton = rubix_skeleton_new ();
  g_autoptr (RubixState) state = rubix_state_copy (solver->request->state);

  if (!solve_core (solver, skeleton))
    return FALSE;
  if (n_clusters == 0 || n_clusters >= MIN_CLUSTERS_APART)
    end_step (solution, skeleton, state, "core", _ ("Solve the core"),
              _ ("Turn the outer layers to solve the corners and any middle edges, as on a small "
                 "puzzle."));
  if (!solve_clusters (solver, RUBIX_CLUSTER_EDGES, RUBIX_CLUSTER_EDGES, state, skeleton))
    return FALSE;
  end_step (solution, skeleton, state, "edges", _ ("Solve the edges"),
            _ ("Inner layers bring each edge piece to its place. By the end, the corners and all "
               "the edges are solved."));
  if (!solve_clusters (solver, RUBIX_CLUSTER_DIAGONALS, RUBIX_CLUSTER_CENTERS, state, skeleton))
    return FALSE;
  end_step (solution, skeleton, state, "centers", _ ("Solve the centers"),
            _ ("Two crossing layers share only a few centers. Turning them to and fro exchanges "
               "those, and spares the edges."));
  return TRUE;
}

/* @opening may be NULL. */
static RubixAlgorithm *
weave (Solver *solver, const RubixWord *opening)
{
  const gint64 start = g_get_monotonic_time ();
  g_autoptr (RubixSkeleton) skeleton = rubix_skeleton_new ();
  const RubixPuzzle *puzzle = solver->decomposition->puzzle;

  if (opening != NULL)
    rubix_skeleton_append_word (skeleton, solver->decomposition->core, opening);
  if (!solve_core (solver, skeleton) ||
      !solve_clusters (solver, RUBIX_CLUSTER_EDGES, RUBIX_CLUSTER_CENTERS, solver->request->state,
                       skeleton))
    return NULL;
  solver->duration = g_get_monotonic_time () - start;
  if (!solver->outer_blocks)
    return rubix_skeleton_to_algorithm (skeleton);
  return is_cube (puzzle) ? rubix_skeleton_to_outer_blocks (skeleton, puzzle)
                          : rubix_skeleton_share_cuts (skeleton, puzzle);
}

static RubixAlgorithm *
weave_again (const RubixTrial *trial, gpointer data)
{
  Solver solver = *(const Solver *) data;
  const RubixSubpuzzle *core = solver.decomposition->core;
  const RubixRequest request = { solver.request->state, .threads = 1,
                                 .cancellable = trial->cancellable };
  g_autoptr (GRand) random = g_rand_new_with_seed (trial->number);
  g_autoptr (RubixWord) opening = rubix_word_new_random (
      core, core->n_turns > 0 ? trial->number % MAX_RANDOM_TURNS + 1 : 0, random);

  solver.request = &request;
  solver.scale = MIN (solver.scale * rubix_trial_get_scale (trial, solver.duration), MAX_SCALE);
  return weave (&solver, opening);
}

static gboolean
solve_in_one_go (Solver *solver, RubixSolution *solution)
{
  const RubixRequest *request = solver->request;
  const gint64 start = g_get_monotonic_time ();
  g_autoptr (RubixAlgorithm) first = weave (solver, NULL);
  g_autoptr (RubixAlgorithm) best = NULL;

  if (first != NULL && request->bounded && !rubix_request_is_satisfied (request, first)) {
    solver->outer_blocks = FALSE;
    rubix_algorithm_free (first);
    first = weave (solver, NULL);
  }
  best = first != NULL ? rubix_improve (request, start, first, weave_again, solver) : NULL;
  if (best != NULL)
    rubix_solution_add_step (solution, "search", _ ("Solve in one go"),
                             _ ("The moves for the corners, the edges and the centers are woven "
                                "together, which makes many of them cancel."),
                             best);
  return best != NULL;
}

gboolean
rubix_solve_cuboid (const RubixDecomposition *decomposition, RubixMemo *memo,
                    const RubixRequest *request, const RubixEnd *end, double effort,
                    RubixSolution *solution)
{
  Solver solver = { decomposition, memo, request, end, .outer_blocks = TRUE, .scale = effort };
  const gboolean woven = request->bounded || request->time_ms > 0 || request->goal != NULL ||
                         is_cube (decomposition->puzzle);

  return woven && decomposition->clusters->len > 0 ? solve_in_one_go (&solver, solution)
                                                   : solve_in_steps (&solver, solution);
}
