/* The core is solved by outer turns. Then each cluster's macros are inserted among the moves so far,
 * first for the edges and then for the centers. */

#include "solve/general/cuboid-solver.h"

#include <glib/gi18n.h>

#include "engine/shapes/catalog.h"
#include "engine/shapes/cuboid.h"
#include "solve/general/cuboid-macros.h"
#include "solve/general/insertion.h"
#include "solve/general/meeting.h"
#include "solve/general/index.h"
#include "solve/two-phase/two-phase.h"

#define N_CUBE_STICKERS 54

typedef struct {
  RubixDossier *dossier;
  const RubixLayout *layout;
  const RubixRequest *request;
  const RubixScheme *goal;
  RubixSkeleton *skeleton;
} Solver;

static guint
get_side (const RubixPuzzle *puzzle)
{
  return rubix_puzzle_get_axis (puzzle, 0)->n_layers;
}

static gboolean
is_odd_cube (const RubixPuzzle *puzzle)
{
  const guint side = get_side (puzzle);

  return side > 1 && side % 2 == 1 && rubix_cuboid_has_size (puzzle, side, side, side);
}

static RubixState *
shrink_to_core (const RubixState *state)
{
  const guint side = get_side (rubix_state_get_puzzle (state));
  g_autoptr (RubixPuzzle) cube = rubix_catalog_open ("3x3x3", NULL);
  guint8 colors[N_CUBE_STICKERS];

  for (guint i = 0; i < N_CUBE_STICKERS; i++) {
    const guint row = i / 3 % 3 * (side / 2), column = i % 3 * (side / 2);

    colors[i] = (guint8) rubix_state_get_color (state, (i / 9 * side + row) * side + column);
  }
  return rubix_state_new (cube, colors);
}

/* Its answer is in face turns, which leave the centers where they are. */
static gboolean
solve_core_as_cube (Solver *solver)
{
  const RubixPuzzle *puzzle = solver->layout->puzzle;
  g_autoptr (RubixState) core = shrink_to_core (solver->request->state);
  const RubixRequest request = { core, .cancellable = solver->request->cancellable };
  g_autoptr (RubixSolution) solution = rubix_method_solve (&rubix_two_phase_method, &request, NULL);
  const RubixAlgorithm *moves = solution != NULL ? rubix_solution_get_moves (solution) : NULL;

  for (guint i = 0; moves != NULL && i < rubix_algorithm_get_length (moves); i++) {
    RubixMove move = rubix_algorithm_get_move (moves, i);

    move.first = move.last = (guint8) (move.first * (get_side (puzzle) / 2));
    rubix_skeleton_push (solver->skeleton, puzzle, move);
  }
  return moves != NULL;
}

static gboolean
solve_core (Solver *solver)
{
  const RubixPart *core = solver->layout->base;
  g_autofree guint8 *labels = NULL;
  g_autoptr (RubixWord) word = NULL;

  rubix_request_report (solver->request, &(RubixProgress){ _ ("Solving the core"), 0 });
  if (is_odd_cube (core->puzzle))
    return solve_core_as_cube (solver);
  labels = g_malloc (core->n_points);
  rubix_part_read (core, solver->request->state, solver->goal->faces, labels);
  word = rubix_meet_in_the_middle (core, labels, solver->request->cancellable);
  if (word != NULL)
    rubix_skeleton_append_word (solver->skeleton, core, word);
  return word != NULL;
}

static const RubixLibrary *
get_library (const Solver *solver, guint kind)
{
  const RubixLibrary *known = rubix_dossier_look_up (solver->dossier, kind);
  RubixLibrary *library;

  if (known != NULL)
    return known;
  library = rubix_cluster_collect_macros (rubix_layout_get_cluster (solver->layout, kind),
                                          solver->request->cancellable);
  if (library == NULL)
    return NULL;
  return rubix_dossier_file (solver->dossier, kind, library, (GDestroyNotify) rubix_library_free);
}

static RubixEffort
choose_effort (const Solver *solver)
{
  return (RubixEffort){ .window = (guint) rubix_knob ("WIN", 256), .width = (guint) rubix_knob ("W", 4), .bound = G_MAXUINT };
}

static gboolean
solve_stage (Solver *solver, RubixStage stage)
{
  const RubixLayout *layout = solver->layout;
  const RubixRequest *request = solver->request;
  const RubixEffort effort = choose_effort (solver);
  g_autoptr (RubixState) outcome = rubix_state_copy (request->state);
  RubixProgress progress = { stage == RUBIX_STAGE_EDGES ? _ ("Solving the edges")
                                                        : _ ("Solving the centers") };

  rubix_skeleton_apply (solver->skeleton, outcome);
  for (guint i = 0; i < layout->clusters->len; i++) {
    const RubixCluster *cluster = rubix_layout_get_cluster (layout, i);
    const RubixLibrary *library;
    guint8 labels[RUBIX_HOP_STRIDE];

    if (cluster->stage != stage)
      continue;
    rubix_part_read (cluster->part, outcome, solver->goal->faces, labels);
    if (memcmp (labels, cluster->part->goal, cluster->part->n_points) == 0)
      continue;
    progress.fraction = (double) i / layout->clusters->len;
    rubix_request_report (request, &progress);
    library = get_library (solver, cluster->kind);
    if (library == NULL || !rubix_insert_macros (solver->skeleton, cluster->part, labels, library,
                                                 &effort, request->cancellable))
      return FALSE;
  }
  if (rubix_knob ("V", 0)) g_printerr ("after stage %d: %u\n", stage, solver->skeleton->len);
  return TRUE;
}

gboolean
rubix_solve_cuboid (RubixDossier *dossier, const RubixRequest *request, const RubixScheme *goal,
                    RubixSolution *solution)
{
  g_autoptr (RubixSkeleton) skeleton = rubix_skeleton_new ();
  g_autoptr (RubixAlgorithm) moves = rubix_algorithm_new ();
  Solver solver = { dossier, rubix_dossier_get_layout (dossier), request, goal, skeleton };

  if (!solve_core (&solver))
    return FALSE;
  if (rubix_knob ("V", 0)) g_printerr ("core: %u\n", skeleton->len);
  for (RubixStage stage = 0; stage < RUBIX_N_STAGES; stage++)
    if (!solve_stage (&solver, stage))
      return FALSE;
  for (guint i = 0; i < skeleton->len; i++)
    rubix_algorithm_append (moves, g_array_index (skeleton, RubixMove, i));
  rubix_solution_add_step (solution, "search", _ ("Solve in one go"), "", moves);
  return TRUE;
}
