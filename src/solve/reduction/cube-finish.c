/* The two-phase search deepens on all the cubes together, by the length of the reduction and of
 * its own first phase. */

#include "solve/reduction/cube-finish.h"

#include <glib/gi18n.h>
#include <math.h>

#include "solve/two-phase/inner-cube.h"
#include "solve/two-phase/search.h"

/* The first phase of the shortest reduction is searched this deep at the usual effort. */
#define USUAL_DEPTH 11

/* Each depth takes this many times as long as the one before. */
#define BRANCHING 13

#define MAX_CUBES 64

typedef struct {
  RubixState *state;
  RubixRequest request;
  RubixSearchProgress progress;
  RubixTwoPhase search;
  guint handicap; /* how much longer its reduction is than the shortest */
} Cube;

static void
cube_free (gpointer data)
{
  Cube *self = data;

  rubix_search_progress_clear (&self->progress);
  rubix_state_free (self->state);
  g_free (self);
}

static gboolean
add_cube (GPtrArray *cubes, const RubixState *state, guint handicap, const RubixBudget *budget)
{
  Cube *self = g_new0 (Cube, 1);

  self->state = rubix_inner_cube_read (state);
  self->request =
      (RubixRequest){ self->state, .cancellable = budget->request->cancellable,
                      .threads = budget->deadline != G_MAXINT64 ? budget->n_threads : 1 };
  self->handicap = handicap;
  rubix_search_progress_init (&self->progress, &self->request);
  g_ptr_array_add (cubes, self);
  return rubix_two_phase_init (&self->search, &self->progress, NULL);
}

static RubixAlgorithm *
solve (const RubixRemainder *all, guint n_remainders, double effort, const RubixBudget *budget,
       guint *chosen)
{
  const double last_depth = MIN (USUAL_DEPTH + log (effort) / log (BRANCHING), RUBIX_MAX_PATH);
  g_autoptr (GPtrArray) cubes = g_ptr_array_new_with_free_func (cube_free);
  g_autoptr (RubixAlgorithm) moves = NULL;
  guint shortest = RUBIX_MAX_PATH + 1;

  for (guint i = 0; i < MIN (n_remainders, MAX_CUBES); i++)
    if (!add_cube (cubes, all[i].state, all[i].length - all[0].length, budget))
      return NULL;
  for (guint depth = 0; depth < shortest && (moves == NULL || depth <= last_depth); depth++)
    for (guint i = 0; i < cubes->len && (moves == NULL || !rubix_budget_is_spent (budget)); i++) {
      Cube *cube = cubes->pdata[i];
      const RubixPath *path = &cube->progress.best.path;

      if (cube->handicap > depth || cube->handicap >= shortest)
        break;
      rubix_two_phase_deepen (&cube->search, shortest - 1 - cube->handicap);
      if (!cube->progress.found || cube->handicap + path->length >= shortest)
        continue;
      g_clear_pointer (&moves, rubix_algorithm_free);
      moves = rubix_path_to_algorithm (path, 0, path->length, rubix_state_get_puzzle (cube->state));
      shortest = cube->handicap + path->length;
      *chosen = i;
    }
  rubix_phase_tables_add_time (&((Cube *) cubes->pdata[0])->progress);
  return moves != NULL ? rubix_inner_cube_widen (moves, rubix_state_get_puzzle (all[0].state))
                       : NULL;
}

const RubixFinish rubix_reduced_cube_finish = {
  .stage = "core",
  .title = N_ ("Solve it as a 3×3×3"),
  .explanation = N_ ("Turns of the outer faces keep the centers and the pairs together."),
  .solve = solve,
};
