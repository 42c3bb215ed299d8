#include "solve/solution.h"

#include <glib/gi18n.h>

#include "engine/error.h"

struct RubixSolution {
  GArray *steps;
  RubixAlgorithm *moves;
  gboolean optimal;
};

static void
clear_step (gpointer data)
{
  RubixStep *step = data;

  g_free (step->title);
  g_free (step->explanation);
  rubix_algorithm_free (step->moves);
}

RubixSolution *
rubix_solution_new (void)
{
  RubixSolution *self = g_new0 (RubixSolution, 1);

  self->steps = g_array_new (FALSE, FALSE, sizeof (RubixStep));
  g_array_set_clear_func (self->steps, clear_step);
  self->moves = rubix_algorithm_new ();
  return self;
}

void
rubix_solution_free (RubixSolution *self)
{
  g_array_unref (self->steps);
  rubix_algorithm_free (self->moves);
  g_free (self);
}

void
rubix_solution_add_step (RubixSolution *self, const char *stage, const char *title,
                         const char *explanation, const RubixAlgorithm *moves)
{
  RubixStep step;

  if (rubix_algorithm_get_length (moves) == 0)
    return;
  step =
      (RubixStep){ stage, g_strdup (title), g_strdup (explanation), rubix_algorithm_copy (moves) };
  g_array_append_val (self->steps, step);
  rubix_algorithm_extend (self->moves, moves);
}

void
rubix_solution_set_optimal (RubixSolution *self, gboolean optimal)
{
  self->optimal = optimal;
}

const RubixAlgorithm *
rubix_solution_get_moves (const RubixSolution *self)
{
  return self->moves;
}

guint
rubix_solution_count_steps (const RubixSolution *self)
{
  return self->steps->len;
}

const RubixStep *
rubix_solution_get_step (const RubixSolution *self, guint index)
{
  return &g_array_index (self->steps, RubixStep, index);
}

gboolean
rubix_solution_is_optimal (const RubixSolution *self)
{
  return self->optimal;
}

gboolean
rubix_solution_verify (const RubixSolution *self, const RubixState *state, GError **error)
{
  g_autoptr (RubixState) replayed = rubix_state_copy (state);

  rubix_algorithm_apply (self->moves, replayed);
  if (!rubix_state_is_solved (replayed))
    return rubix_refuse (
        error, RUBIX_ERROR_INTERNAL,
        _ ("The moves that were found do not solve the puzzle, so they were discarded"));
  return TRUE;
}
