/* Kociemba's two-phase search.
 *
 * Phase 1 orients every piece and brings the four slice edges into their slice. Phase 2 finishes
 * with the ten turns that keep all that. Every way to complete phase 1, shortest first, is handed
 * to phase 2 until the two together are short enough.
 *
 * Several equivalent cubes are searched together, one depth at a time. Three axes can serve as U
 * and D. Solving the inverse solves the cube. And turns put before the scramble, called premoves,
 * make another cube, whose solution followed by the premoves solves this one. So a solution is
 * found early if it has a long run of phase 2 turns, about any axis and almost anywhere in it.
 *
 * Tables only ever rule out what would fail. On one thread and with no time limit, the solution
 * therefore depends on nothing but the cube and the length asked for. */

#include "solve/two-phase/search.h"

#include <glib/gi18n.h>

#include "base/workers.h"

/* A longer second phase succeeds more often, but costs as much more, for a longer solution. */
#define LONGEST_PHASE2 10

/* Premoves leave this many turns to phase 1, since they get no help from the tables. */
#define SHORTEST_PHASE1 8

/* From this depth on, a phase 1 search is split by its first turn, for threads and for progress. */
#define LONG_DEPTH 12

/* All the phase 1 searches of one depth. */
typedef struct {
  const RubixTwoPhase *search;
  guint depth;
  guint most_premoves, n_starts, longest_phase2;
  guint n_parts, n_tasks;
  const char *activity;
} Round;

/* Skips a cube that is a conjugate of an earlier one. Otherwise the search would repeat itself on
 * symmetric patterns, which are the hardest cubes. */
static void
add_start (RubixTwoPhase *self, const RubixCube *cube, guint symmetry, gboolean inverse)
{
  const RubixCubeTables *cube_tables = self->small_tables->cube_tables;
  const RubixCube seen = rubix_cube_tables_conjugate (cube_tables, cube, symmetry);

  for (guint i = 0; i < self->n_starts; i++)
    if (rubix_cube_tables_find_symmetries (cube_tables, &self->starts[i].cube, &seen,
                                           RUBIX_SYMMETRIES_PER_AXIS) != 0)
      return;
  self->starts[self->n_starts++] =
      (RubixStartCube){ seen, symmetry, inverse,
                        (guint16) rubix_cube_tables_find_symmetries (cube_tables, &seen, &seen,
                                                                     RUBIX_SYMMETRIES_PER_AXIS) };
}

gboolean
rubix_two_phase_init (RubixTwoPhase *self, RubixSearchProgress *progress, GError **error)
{
  const RubixCube inverse = rubix_cube_invert (&progress->cube);

  *self = (RubixTwoPhase){
    .progress = progress,
    .small_tables =
        rubix_phase_tables_get (RUBIX_PHASE_TABLES_SMALL, progress->request->cancellable, error),
    .n_threads = progress->request->threads,
  };
  if (self->small_tables == NULL)
    return FALSE;
  for (guint symmetry = 0; symmetry < RUBIX_N_SYMMETRIES; symmetry += RUBIX_SYMMETRIES_PER_AXIS)
    add_start (self, &progress->cube, symmetry, FALSE);
  self->n_forward = self->n_starts;
  for (guint symmetry = 0; symmetry < RUBIX_N_SYMMETRIES; symmetry += RUBIX_SYMMETRIES_PER_AXIS)
    add_start (self, &inverse, symmetry, TRUE);
  return TRUE;
}

static gboolean
run_task (guint task, gpointer data)
{
  const Round *round = data;
  RubixSearchProgress *progress = round->search->progress;
  const guint unsplit = task / round->n_parts;
  const guint n_premoves = unsplit / round->n_starts;
  const RubixPhase1Search phase1 = {
    .tables = rubix_phase_tables_upgrade (round->search->small_tables, progress),
    .progress = progress,
    .start = &round->search->starts[unsplit % round->n_starts],
    .n_premoves = n_premoves,
    .phase1_length = round->depth - n_premoves,
    .longest_phase2 = round->longest_phase2,
    .first_turns = round->n_parts > 1 ? 1U << task % round->n_parts : RUBIX_ALL_TURNS,
  };

  if (round->activity != NULL)
    rubix_search_progress_report (progress, round->activity, (double) task / round->n_tasks);
  RUBIX_CPU_SELECT (progress->cpu, rubix_phase1_search_run) (&phase1);
  return rubix_search_progress_get_max_length (progress) >= (gint) round->depth;
}

static gboolean
run_round (Round *round)
{
  const gboolean is_long = round->depth >= LONG_DEPTH;
  g_autofree char *activity =
      is_long ? g_strdup_printf (_ ("Searching with a first phase of %u moves"), round->depth)
              : NULL;

  round->n_parts = is_long ? RUBIX_N_TURNS : 1;
  round->n_tasks = (round->most_premoves + 1) * round->n_starts * round->n_parts;
  round->activity = activity;
  rubix_workers_run (is_long ? round->search->n_threads : 1, round->n_tasks, run_task, round);
  return rubix_search_progress_poll (round->search->progress);
}

gboolean
rubix_two_phase_deepen (RubixTwoPhase *self, guint length)
{
  const guint depth = self->depth++;

  rubix_search_progress_set_max_length (self->progress, length);
  return run_round (&(Round){ self, depth, MAX (depth, SHORTEST_PHASE1) - SHORTEST_PHASE1,
                              self->n_starts, LONGEST_PHASE2 });
}

/* Every turn belongs to phase 2 for some axis. So on that axis, a solution's last turn at least is
 * left to phase 2, and neither inverses nor premoves are needed to meet every solution. */
gboolean
rubix_two_phase_exhaust (RubixTwoPhase *self, guint length)
{
  RubixSearchProgress *progress = self->progress;

  rubix_search_progress_set_max_length (progress, length);
  for (guint depth = 0;
       depth == 0 || (gint) depth < rubix_search_progress_get_max_length (progress); depth++)
    if (!run_round (&(Round){ self, depth, 0, self->n_forward, RUBIX_MAX_PATH }))
      return FALSE;
  progress->lower_bound = MAX (progress->lower_bound, (guint) (progress->max_length + 1));
  return !rubix_search_progress_is_proven (progress);
}
