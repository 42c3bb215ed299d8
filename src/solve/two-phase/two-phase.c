/* The two-phase search as a method: how far to take it, and from its turns to steps. */

#include "solve/two-phase/two-phase.h"

#include <glib/gi18n.h>

#include "solve/two-phase/search.h"

/* Ruling out this many turns is nearly free, so a cube that close gets its shortest solution. */
#define THOROUGH_LENGTH 10

/* Every cube has a solution this short, and it is found as soon as a longer one would be. */
#define GODS_NUMBER 20

/* For a bound that may be out of reach, unless the request has a time of its own. */
#define PATIENCE (30 * G_TIME_SPAN_SECOND)

/* Hunts until the quest is over, or until a proof costs no more than the next hunt would. */
static void
pursue (RubixTwoPhase *search, guint enough, guint bound)
{
  RubixQuest *quest = search->quest;

  if (!rubix_two_phase_exhaust (search, THOROUGH_LENGTH) || quest->least > bound)
    return;
  quest->enough = enough;
  while (rubix_two_phase_hunt (search, MAX (bound, GODS_NUMBER))) {
    const guint wanted = quest->found ? MIN (bound, quest->best.path.length - 1U) : G_MAXUINT;

    if (wanted <= search->depth + 2) {
      rubix_two_phase_exhaust (search, wanted);
      return;
    }
  }
}

static gboolean
run_quest (RubixQuest *quest, GError **error)
{
  const RubixRequest *request = quest->request;
  const guint bound = request->bounded ? MIN (request->max_length, RUBIX_MAX_PATH) : RUBIX_MAX_PATH;
  RubixTwoPhase search;

  if (!rubix_two_phase_init (&search, quest, error))
    return FALSE;
  /* These always succeed, and on one thread always in the same way. */
  if (request->time_ms == 0 && bound == RUBIX_MAX_PATH)
    search.n_threads = 1;
  if (request->time_ms == 0 && bound < GODS_NUMBER)
    quest->deadline = quest->start + PATIENCE;
  pursue (&search, request->bounded || request->time_ms == 0 ? bound : 0, bound);
  rubix_tables_charge (quest);
  return !g_cancellable_set_error_if_cancelled (request->cancellable, error);
}

static void
add_phases (RubixSolution *solution, const RubixPuzzle *puzzle, const RubixFind *find)
{
  const char *top = rubix_puzzle_get_face (puzzle, find->top)->name;
  const char *bottom = rubix_puzzle_get_face (puzzle, find->top + RUBIX_N_AXES)->name;
  g_autoptr (RubixAlgorithm) first =
      rubix_path_to_algorithm (&find->path, 0, find->phase1_length, puzzle);
  g_autoptr (RubixAlgorithm) second =
      rubix_path_to_algorithm (&find->path, find->phase1_length, find->path.length, puzzle);
  g_autofree char *first_goal = g_strdup_printf (
      _ ("Orient every piece, so that the faces %s and %s show only their own two colors."), top,
      bottom);
  g_autofree char *second_goal =
      g_strdup_printf (_ ("Put every piece in its place. Turns of %s and %s, and half turns of the "
                          "other faces, keep the pieces oriented."),
                       top, bottom);

  rubix_solution_add_step (solution, "phase1", _ ("Orient the pieces"), first_goal, first);
  rubix_solution_add_step (solution, "phase2", _ ("Place the pieces"), second_goal, second);
}

static gboolean
solve (const RubixRequest *request, RubixSolution *solution, GError **error)
{
  g_auto (RubixQuest) quest = { .request = NULL };

  rubix_quest_init (&quest, request);
  if (!run_quest (&quest, error))
    return FALSE;
  if (quest.best.has_phases)
    add_phases (solution, rubix_state_get_puzzle (request->state), &quest.best);
  return rubix_quest_conclude (&quest, solution, error);
}

const RubixMethod rubix_two_phase_method = {
  .applies_to = rubix_cubies_apply_to,
  .solve = solve,
};

RubixAlgorithm *
rubix_two_phase_solve_repeatably (const RubixState *state, GCancellable *cancellable,
                                  GError **error)
{
  const RubixRequest request = { state, .cancellable = cancellable };
  g_auto (RubixQuest) quest = { .request = NULL };

  if (!rubix_cubies_check (state, error))
    return NULL;
  rubix_quest_init (&quest, &request);
  quest.frugal = TRUE;
  if (!run_quest (&quest, error))
    return NULL;
  return rubix_path_to_algorithm (&quest.best.path, 0, quest.best.path.length,
                                  rubix_state_get_puzzle (state));
}
