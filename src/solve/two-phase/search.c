/* Kociemba's two-phase search.
 *
 * Phase 1 orients every piece and brings the four slice edges into their slice. Phase 2 finishes
 * with the ten turns that keep all that. Every way to complete phase 1, shortest first, is handed
 * to phase 2 until the two together are short enough.
 *
 * One cube is many problems, which all advance one depth at a time. Three axes can serve as U and
 * D. Solving the inverse solves the cube. And turns put before the scramble, called premoves, make
 * another cube, whose solution followed by the premoves solves this one. So a solution is found
 * early if it has a long run of phase 2 turns, about any axis and almost anywhere in it.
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

/* From this depth on, a sweep is cut up by its first turn, for threads and for progress. */
#define LONG_DEPTH 12

/* All the sweeps of one depth. */
typedef struct {
  const RubixTwoPhase *search;
  guint depth;
  guint most_premoves, n_problems, longest_phase2;
  guint n_parts, n_tasks;
  const char *activity;
} Round;

/* Symmetric patterns are the hardest cubes, since much of the search would repeat itself. */
static void
add_problem (RubixTwoPhase *self, const RubixCube *cube, guint grip, gboolean inverse)
{
  const RubixAtlas *atlas = self->small_tables->atlas;
  const RubixCube seen = rubix_atlas_regrip (atlas, cube, grip);

  for (guint i = 0; i < self->n_problems; i++)
    if (rubix_atlas_find_grips (atlas, &self->problems[i].cube, &seen, RUBIX_SYMMETRIES_PER_AXIS) !=
        0)
      return;
  self->problems[self->n_problems++] =
      (RubixProblem){ seen, grip, inverse,
                      (guint16) rubix_atlas_find_grips (atlas, &seen, &seen,
                                                        RUBIX_SYMMETRIES_PER_AXIS) };
}

gboolean
rubix_two_phase_init (RubixTwoPhase *self, RubixQuest *quest, GError **error)
{
  const RubixCube inverse = rubix_cube_invert (&quest->cube);

  *self = (RubixTwoPhase){
    .quest = quest,
    .small_tables = rubix_tables_get (RUBIX_TABLES_SMALL, quest->request->cancellable, error),
    .n_threads = quest->request->threads,
  };
  if (self->small_tables == NULL)
    return FALSE;
  for (guint grip = 0; grip < RUBIX_N_SYMMETRIES; grip += RUBIX_SYMMETRIES_PER_AXIS)
    add_problem (self, &quest->cube, grip, FALSE);
  self->n_forward = self->n_problems;
  for (guint grip = 0; grip < RUBIX_N_SYMMETRIES; grip += RUBIX_SYMMETRIES_PER_AXIS)
    add_problem (self, &inverse, grip, TRUE);
  return TRUE;
}

static gboolean
run_task (guint task, gpointer data)
{
  const Round *round = data;
  RubixQuest *quest = round->search->quest;
  const guint whole = task / round->n_parts;
  const guint n_premoves = whole / round->n_problems;
  const RubixSweep sweep = {
    .tables = rubix_tables_upgrade (round->search->small_tables, quest),
    .quest = quest,
    .problem = &round->search->problems[whole % round->n_problems],
    .n_premoves = n_premoves,
    .phase1_length = round->depth - n_premoves,
    .longest_phase2 = round->longest_phase2,
    .openers = round->n_parts > 1 ? 1U << task % round->n_parts : RUBIX_ALL_TURNS,
  };

  if (round->activity != NULL)
    rubix_quest_report (quest, round->activity, (double) task / round->n_tasks);
  RUBIX_CPU_SELECT (quest->cpu, rubix_sweep_run) (&sweep);
  return rubix_quest_get_longest (quest) >= (gint) round->depth;
}

static gboolean
run_round (Round *round)
{
  const gboolean is_long = round->depth >= LONG_DEPTH;
  g_autofree char *activity =
      is_long ? g_strdup_printf (_ ("Searching with a first phase of %u moves"), round->depth)
              : NULL;

  round->n_parts = is_long ? RUBIX_N_TURNS : 1;
  round->n_tasks = (round->most_premoves + 1) * round->n_problems * round->n_parts;
  round->activity = activity;
  rubix_workers_run (is_long ? round->search->n_threads : 1, round->n_tasks, run_task, round);
  return rubix_quest_poll (round->search->quest);
}

gboolean
rubix_two_phase_hunt (RubixTwoPhase *self, guint length)
{
  const guint depth = self->depth++;

  rubix_quest_seek (self->quest, length);
  return run_round (&(Round){ self, depth, MAX (depth, SHORTEST_PHASE1) - SHORTEST_PHASE1,
                              self->n_problems, LONGEST_PHASE2 });
}

/* Every turn belongs to phase 2 for some axis. So on that axis, a solution's last turn at least is
 * left to phase 2, and neither inverses nor premoves are needed to meet every solution. */
gboolean
rubix_two_phase_exhaust (RubixTwoPhase *self, guint length)
{
  RubixQuest *quest = self->quest;

  rubix_quest_seek (quest, length);
  for (guint depth = 0; depth == 0 || (gint) depth < rubix_quest_get_longest (quest); depth++)
    if (!run_round (&(Round){ self, depth, 0, self->n_forward, RUBIX_MAX_PATH }))
      return FALSE;
  quest->least = MAX (quest->least, (guint) (quest->longest + 1));
  return !rubix_quest_is_proven (quest);
}
