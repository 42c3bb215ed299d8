#include "solve/practice.h"

#include "solve/scramble/scramble.h"

/* Half of all states skip a parity stage, and fewer skip any other. */
#define MOST_TRIES 100

/* Follows the lesson for @state up to @stage. */
static gboolean
solve_earlier_stages (const RubixMethod *method, RubixState *state, guint stage, guint color,
                      GCancellable *cancellable)
{
  const RubixRequest request = { state, .first_color = color, .cancellable = cancellable };
  g_autoptr (RubixSolution) lesson = rubix_method_run (method, &request, NULL);

  for (guint i = 0; lesson != NULL && i < rubix_solution_count_steps (lesson); i++) {
    const RubixStep *step = rubix_solution_get_step (lesson, i);

    if (rubix_course_find_stage (method->course, step->stage) < stage)
      rubix_algorithm_apply (step->moves, state);
  }
  return lesson != NULL;
}

RubixState *
rubix_method_make_exercise (const RubixMethod *method, const RubixPuzzle *puzzle, guint stage,
                            guint color, GRand *random, GCancellable *cancellable)
{
  g_autoptr (RubixFacelets) facelets = rubix_facelets_get (puzzle);

  for (guint i = 0; i < MOST_TRIES; i++) {
    g_autoptr (RubixAlgorithm) scramble =
        rubix_scramble_new (puzzle, RUBIX_SCRAMBLE_USUAL_LENGTH, random);
    g_autoptr (RubixState) state = rubix_state_new_solved (puzzle);
    g_autoptr (GArray) outsets = NULL;
    const RubixOutset *outset;

    rubix_algorithm_apply (scramble, state);
    if (stage > 0 && !solve_earlier_stages (method, state, stage, color, cancellable))
      return NULL;
    outsets = rubix_course_list_outsets (method->course, state, color);
    outset = &g_array_index (outsets, RubixOutset, 0);
    if (outsets->len > 0 && outset->n_stages == stage &&
        rubix_course_count_done (method->course, state) == stage) {
      rubix_algorithm_apply (rubix_facelets_get_grip (facelets, outset->grip)->rotations, state);
      return g_steal_pointer (&state);
    }
  }
  return NULL;
}
