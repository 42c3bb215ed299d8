#include "game/modes/learning/exercise.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "solve/practice.h"

typedef struct {
  RubixLearnMode *mode;
  RubixExerciseFunc *func;
  RubixSubject subject;
  RubixPuzzle *puzzle;
  guint color;
  RubixState *state;
} Exercise;

static void
exercise_free (gpointer data)
{
  Exercise *self = data;

  rubix_puzzle_unref (self->puzzle);
  g_clear_pointer (&self->state, rubix_state_free);
  g_free (self);
}

static gboolean
make (gpointer data, RubixTaskRun *run, GError **error)
{
  Exercise *self = data;
  const RubixSubject *subject = &self->subject;
  g_autoptr (GRand) random = g_rand_new_with_seed (g_random_int ());

  self->state =
      subject->set != NULL
          ? rubix_case_set_make_state (subject->set, subject->row, self->color, random)
          : rubix_method_make_exercise (subject->course->method, self->puzzle, subject->stage,
                                        self->color, random, rubix_task_run_get_cancellable (run));
  return self->state != NULL ||
         rubix_refuse (error, RUBIX_ERROR_METHOD, _ ("This stage does not come up on a %s"),
                       rubix_puzzle_get_title (self->puzzle));
}

static void
finish (gpointer data, const GError *error)
{
  const Exercise *self = data;

  if (error == NULL)
    self->func (self->mode, self->state);
  else
    rubix_learn_mode_give_up (self->mode, error);
}

void
rubix_start_exercise (RubixLearnMode *mode, RubixExerciseFunc *func)
{
  static const RubixTaskFuncs funcs = { make, finish, exercise_free };
  const RubixParts *parts = rubix_mode_get_parts (RUBIX_MODE (mode));
  const Exercise exercise = { mode, func, *rubix_learn_mode_get_subject (mode),
                              rubix_puzzle_ref (rubix_document_get_puzzle (parts->document)),
                              rubix_learner_get_first_color (parts->learner, NULL) };

  rubix_task_start (parts->task, _ ("Preparing…"), &funcs, g_memdup2 (&exercise, sizeof exercise));
}
