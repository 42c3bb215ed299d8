#include "theory/grips.h"

static RubixState *
copy_after (const RubixState *state, const RubixAlgorithm *moves)
{
  RubixState *outcome = rubix_state_copy (state);

  rubix_algorithm_apply (moves, outcome);
  return outcome;
}

static gboolean
are_equal (gconstpointer a, gconstpointer b)
{
  return rubix_state_equal (a, b);
}

static RubixAlgorithm *
list_rotations (const RubixPuzzle *puzzle)
{
  RubixAlgorithm *rotations = rubix_algorithm_new ();

  for (guint i = 0; i < rubix_puzzle_count_axes (puzzle); i++) {
    const RubixAxis *axis = rubix_puzzle_get_axis (puzzle, i);
    const RubixMove whole = { (guint8) i, 0, (guint8) (axis->n_layers - 1) };

    for (guint amount = axis->step; amount < axis->order; amount += axis->step)
      rubix_algorithm_append (rotations, rubix_puzzle_with_amount (puzzle, whole, amount));
  }
  return rotations;
}

/* The faces of a solved puzzle differ, so each grip shows in its colors. */
GPtrArray *
rubix_grips_list (const RubixPuzzle *puzzle)
{
  g_autoptr (RubixAlgorithm) rotations = list_rotations (puzzle);
  g_autoptr (GPtrArray) looks = g_ptr_array_new_with_free_func ((GDestroyNotify) rubix_state_free);
  GPtrArray *grips = g_ptr_array_new_with_free_func ((GDestroyNotify) rubix_algorithm_free);

  g_ptr_array_add (looks, rubix_state_new_solved (puzzle));
  g_ptr_array_add (grips, rubix_algorithm_new ());
  for (guint grip = 0; grip < grips->len; grip++)
    for (guint i = 0; i < rubix_algorithm_get_length (rotations); i++) {
      const RubixMove rotation = rubix_algorithm_get_move (rotations, i);
      g_autoptr (RubixState) look = rubix_state_copy (looks->pdata[grip]);

      rubix_state_turn (look, rotation);
      if (g_ptr_array_find_with_equal_func (looks, look, are_equal, NULL))
        continue;
      g_ptr_array_add (looks, g_steal_pointer (&look));
      g_ptr_array_add (grips, rubix_algorithm_copy (grips->pdata[grip]));
      rubix_algorithm_append (grips->pdata[grips->len - 1], rotation);
    }
  return grips;
}

GPtrArray *
rubix_grips_hold (const RubixState *state)
{
  g_autoptr (GPtrArray) grips = rubix_grips_list (rubix_state_get_puzzle (state));
  GPtrArray *held = g_ptr_array_new_with_free_func ((GDestroyNotify) rubix_state_free);

  for (guint i = 0; i < grips->len; i++)
    g_ptr_array_add (held, copy_after (state, grips->pdata[i]));
  return held;
}

RubixAlgorithm *
rubix_grips_find (const RubixState *state, const RubixAlgorithm *moves, const RubixState *goal)
{
  g_autoptr (GPtrArray) grips = rubix_grips_list (rubix_state_get_puzzle (state));
  g_autoptr (RubixState) outcome = copy_after (state, moves);

  for (guint i = 0; i < grips->len; i++) {
    g_autoptr (RubixState) held = copy_after (outcome, grips->pdata[i]);

    if (rubix_state_equal (held, goal))
      return g_ptr_array_steal_index (grips, i);
  }
  return NULL;
}
