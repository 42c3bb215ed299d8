#include "solve/preparation.h"

#include "base/cache.h"
#include "engine/shapes/cuboid/cuboid.h"
#include "solve/registry.h"
#include "solve/scramble/scramble.h"
#include "solve/two-phase/tables.h"
#include "solve/two-phase/two-phase.h"

/* Any other shape of this size keeps no tables, and takes long to solve. */
#define MOST_STICKERS 600

char *
rubix_method_describe_missing_tables (const RubixMethod *self, const RubixRequest *request)
{
  g_autofree char *cost =
      self->prepare != NULL && request->goal == NULL ? self->describe_cost (request) : NULL;
  g_autoptr (RubixAlgorithm) shortcut = NULL;

  if (cost == NULL || !rubix_state_check_solvable (request->state, NULL))
    return NULL;
  shortcut = rubix_shortcut_find (request, self->shortcut);
  return shortcut == NULL ? g_steal_pointer (&cost) : NULL;
}

/* A method builds the tables that it cannot do without as soon as it meets a well-mixed state. */
static gboolean
solve_once (const RubixMethod *method, const RubixRequest *request, GError **error)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (request->state);
  g_autoptr (RubixSolution) solution = NULL;

  if (rubix_puzzle_get_shape (puzzle) != &rubix_cuboid_shape &&
      rubix_puzzle_count_stickers (puzzle) > MOST_STICKERS)
    return TRUE;
  solution = rubix_method_run (method, request, error);
  return solution != NULL;
}

gboolean
rubix_prepare_puzzle (const RubixPuzzle *puzzle, const RubixRequest *request, GError **error)
{
  const RubixMethod *method = rubix_method_find (puzzle, RUBIX_DEFAULT_METHOD, NULL);
  g_autoptr (GRand) random = g_rand_new_with_seed (0);
  g_autoptr (RubixAlgorithm) scramble =
      rubix_scramble_new (puzzle, RUBIX_SCRAMBLE_USUAL_LENGTH, random);
  g_autoptr (RubixState) state = rubix_state_new_solved (puzzle);
  RubixRequest mixed = *request;

  rubix_algorithm_apply (scramble, state);
  mixed.state = state;
  if (!rubix_cache_check_writable (error) ||
      (method->prepare != NULL && !method->prepare (&mixed, error)))
    return FALSE;
  /* A single solve is too quick to ask for these. */
  if (method == &rubix_two_phase_method &&
      rubix_phase_tables_get (RUBIX_PHASE_TABLES_LARGE, request->cancellable, error) == NULL)
    return FALSE;
  return solve_once (method, &mixed, error) && rubix_cache_check_saved (error);
}
