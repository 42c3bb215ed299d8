#include "game/modes/slips.h"

/* Anyone who makes more turns than this in a row means to. */
#define MOST_UNNOTICED 4

struct RubixSlips {
  GPtrArray *left_plans; /* one for each slip, the latest last; NULL where none was left */
  guint n_open;
  gboolean is_real;
};

static void
free_plan (gpointer plan)
{
  if (plan != NULL)
    rubix_plan_free (plan);
}

RubixSlips *
rubix_slips_new (void)
{
  RubixSlips *self = g_new0 (RubixSlips, 1);

  self->left_plans = g_ptr_array_new_with_free_func (free_plan);
  return self;
}

void
rubix_slips_free (RubixSlips *self)
{
  g_ptr_array_unref (self->left_plans);
  g_free (self);
}

guint
rubix_slips_find_earlier (const RubixHistory *history)
{
  const guint done = rubix_history_get_position (history).done;

  for (guint n = 0; n < done && n <= MOST_UNNOTICED; n++) {
    const RubixEdit *edit = rubix_history_get_edit (history, done - 1 - n);

    if (edit->type != RUBIX_EDIT_MOVES || rubix_algorithm_get_length (edit->moves) != 1)
      return n > 0 && rubix_history_is_real (history, done) ? n : 0;
  }
  return 0;
}

void
rubix_slips_add (RubixSlips *self, const RubixHistory *history, RubixPlan *left)
{
  g_ptr_array_add (self->left_plans, left);
  self->n_open++;
  self->is_real = rubix_history_is_real (history, rubix_history_get_position (history).done);
}

RubixPlan *
rubix_slips_pop (RubixSlips *self)
{
  self->n_open -= self->n_open > 0 ? 1 : 0;
  return g_ptr_array_steal_index (self->left_plans, self->left_plans->len - 1);
}

guint
rubix_slips_count (const RubixSlips *self)
{
  return self->left_plans->len;
}

guint
rubix_slips_count_open (const RubixSlips *self)
{
  return self->n_open;
}

gboolean
rubix_slips_need_answer (const RubixSlips *self)
{
  return self->n_open > 0 && self->is_real;
}

void
rubix_slips_close (RubixSlips *self)
{
  self->n_open = 0;
}

void
rubix_slips_forget_plans (RubixSlips *self)
{
  for (guint i = 0; i < self->left_plans->len; i++)
    g_clear_pointer (&self->left_plans->pdata[i], free_plan);
}

void
rubix_slips_clear (RubixSlips *self)
{
  g_ptr_array_set_size (self->left_plans, 0);
  self->n_open = 0;
}
