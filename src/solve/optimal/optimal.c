/* Iterative deepening: every length is ruled out in turn, until one is not. The two-phase search
 * runs alongside. It settles a cube that is near to solved without the large table, and for the
 * rest it supplies a best solution so far, which saves the last and longest round whenever that
 * solution turns out to be optimal. */

#include <glib/gi18n.h>

#include "base/workers.h"
#include "solve/optimal/descent.h"
#include "solve/table/table.h"
#include "solve/two-phase/search.h"

/* The two-phase search rules out this many turns in moments. */
#define LENGTH_WITHOUT_TABLE 12

/* A hunt with a first phase this much shorter costs a few percent of a round. */
#define HUNT_LAG 4

#define N_TASKS (RUBIX_N_TURNS * RUBIX_N_TURNS * RUBIX_N_TURNS)

typedef struct {
  RubixDescent descent;
  const char *activity;
} Round;

static gboolean
run_task (guint task, gpointer data)
{
  const Round *round = data;
  RubixDescent descent = round->descent;

  for (guint i = RUBIX_N_OPENERS, digits = task; i-- > 0; digits /= RUBIX_N_TURNS)
    descent.openers[i] = (guint8) (digits % RUBIX_N_TURNS);
  for (guint i = 1; i < RUBIX_N_OPENERS; i++)
    if ((rubix_turn_get_followers (descent.openers[i - 1]) >> descent.openers[i] & 1) == 0)
      return TRUE;
  rubix_quest_report (descent.quest, round->activity, (double) task / N_TASKS);
  RUBIX_CPU_SELECT (descent.quest->cpu, rubix_descent_run) (&descent);
  return rubix_quest_poll (descent.quest);
}

/* Rules out the least length, or finds a solution of it. Returns whether to go on. */
static gboolean
run_round (RubixQuest *quest, const RubixSieves *sieves)
{
  g_autofree char *activity = g_strdup_printf (_ ("Searching at depth %u"), quest->least);
  Round round = { { sieves, quest, quest->least,
                    rubix_atlas_find_grips (sieves->atlas, &quest->cube, &quest->cube,
                                            RUBIX_N_SYMMETRIES) },
                  activity };

  if (!rubix_workers_run (quest->request->threads, N_TASKS, run_task, &round))
    return FALSE;
  quest->least++;
  return TRUE;
}

static gboolean
hunt_to (RubixTwoPhase *search, guint depth)
{
  while (search->depth <= depth || !search->quest->found)
    if (!rubix_two_phase_hunt (search, RUBIX_MAX_PATH))
      return FALSE;
  return TRUE;
}

/* Fails only if the tables cannot be had. */
static gboolean
pursue (RubixQuest *quest, GError **error)
{
  const RubixRequest *request = quest->request;
  const guint bound = request->bounded ? request->max_length : G_MAXUINT;
  RubixSieves sieves = { NULL };
  RubixTwoPhase search;

  if (!rubix_two_phase_init (&search, quest, error))
    return FALSE;
  if (!rubix_two_phase_exhaust (&search, MIN (bound, LENGTH_WITHOUT_TABLE)))
    return TRUE;
  while (quest->least <= bound && hunt_to (&search, quest->least - HUNT_LAG) &&
         !rubix_quest_is_proven (quest)) {
    if (sieves.words == NULL && !rubix_sieves_init (&sieves, request, error))
      return FALSE;
    if (!run_round (quest, &sieves) || rubix_quest_is_proven (quest))
      break;
  }
  return TRUE;
}

static gboolean
solve (const RubixRequest *request, RubixSolution *solution, GError **error)
{
  g_auto (RubixQuest) quest = { .request = NULL };

  rubix_quest_init (&quest, request);
  return pursue (&quest, error) && rubix_quest_conclude (&quest, solution, error);
}

static const RubixMethod method = {
  .applies_to = rubix_cubies_apply_to,
  .solve = solve,
  .describe_cost = rubix_sieves_describe_cost,
  .is_parallel = TRUE,
};

const RubixMethodInfo rubix_optimal_info = {
  .name = "optimal",
  .title = N_ ("Optimal"),
  .summary = N_ ("The fewest moves possible, however long it takes to find."),
  .seeks_proof = TRUE,
  .methods = { &method, &rubix_table_method },
};
