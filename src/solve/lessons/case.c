#include "solve/lessons/case.h"

#include "notation/parse.h"

static int
compare_lengths (gconstpointer a, gconstpointer b)
{
  return (int) rubix_algorithm_get_length (*(RubixAlgorithm *const *) a) -
         (int) rubix_algorithm_get_length (*(RubixAlgorithm *const *) b);
}

RubixLineUps
rubix_line_ups_parse (const RubixPuzzle *puzzle, const char *text)
{
  g_autoptr (RubixAlgorithm) layers =
      rubix_algorithm_parse (puzzle, text != NULL ? text : "", NULL);
  const RubixLineUps self = { g_ptr_array_new_with_free_func (
      (GDestroyNotify) rubix_algorithm_free) };

  g_ptr_array_add (self.turns, rubix_algorithm_new ());
  for (guint i = 0; i < rubix_algorithm_get_length (layers); i++) {
    const RubixMove layer = rubix_algorithm_get_move (layers, i);
    const guint n_earlier = self.turns->len;

    for (guint amount = 1; amount < rubix_puzzle_get_axis (puzzle, layer.axis)->order; amount++)
      for (guint j = 0; j < n_earlier; j++) {
        RubixAlgorithm *turns = rubix_algorithm_copy (self.turns->pdata[j]);

        rubix_algorithm_append (
            turns, rubix_puzzle_with_amount (puzzle, layer, (gint64) amount * layer.amount));
        g_ptr_array_add (self.turns, turns);
      }
  }
  g_ptr_array_sort (self.turns, compare_lengths);
  return self;
}

void
rubix_line_ups_clear (RubixLineUps *self)
{
  g_clear_pointer (&self->turns, g_ptr_array_unref);
}

static const RubixAlgorithm *
find_finish (const RubixAim *self, RubixState *state, const RubixScheme *scheme)
{
  for (guint i = 0; i < self->line_ups->turns->len; i++) {
    const RubixAlgorithm *turns = self->line_ups->turns->pdata[i];

    rubix_algorithm_apply (turns, state);
    if (rubix_mask_matches (self->goal, self->facelets, state, scheme))
      return turns;
    rubix_algorithm_seek (turns, state, rubix_algorithm_get_length (turns), 0);
  }
  return NULL;
}

const RubixAlgorithm *
rubix_aim_line_up (const RubixAim *self, const RubixState *state, const RubixScheme *scheme)
{
  g_autoptr (RubixState) copy = rubix_state_copy (state);

  return find_finish (self, copy, scheme);
}

gboolean
rubix_aim_fit (const RubixAim *self, const RubixAlgorithm *moves, const RubixState *state,
               const RubixScheme *scheme, RubixFit *fit)
{
  guint fewest = G_MAXUINT;

  for (guint i = 0; i < self->line_ups->turns->len; i++) {
    const RubixAlgorithm *before = self->line_ups->turns->pdata[i], *after;
    g_autoptr (RubixState) outcome = NULL;

    if (rubix_algorithm_get_length (before) >= fewest)
      break;
    outcome = rubix_state_copy (state);
    rubix_algorithm_apply (before, outcome);
    rubix_algorithm_apply (moves, outcome);
    after = find_finish (self, outcome, scheme);
    if (after != NULL &&
        rubix_algorithm_get_length (before) + rubix_algorithm_get_length (after) < fewest) {
      fewest = rubix_algorithm_get_length (before) + rubix_algorithm_get_length (after);
      *fit = (RubixFit){ before, after };
    }
  }
  return fewest != G_MAXUINT;
}
