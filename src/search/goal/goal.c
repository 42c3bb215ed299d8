#include "search/goal/goal.h"

#include "theory/grips.h"
#include "theory/scheme.h"

RubixGoal *
rubix_goal_new_state (const RubixState *state)
{
  RubixGoal *self = g_new0 (RubixGoal, 1);

  self->state = rubix_state_copy (state);
  return self;
}

RubixGoal *
rubix_goal_new_pattern (const RubixPuzzle *puzzle, const RubixScheme *scheme)
{
  RubixGoal *self = g_new0 (RubixGoal, 1);

  self->pattern = g_new (RubixFaceSet, rubix_puzzle_count_stickers (puzzle));
  for (guint sticker = 0; sticker < rubix_puzzle_count_stickers (puzzle); sticker++)
    self->pattern[sticker] = RUBIX_ANY_FACE;
  self->scheme = *scheme;
  return self;
}

RubixGoal *
rubix_goal_copy (const RubixGoal *self, const RubixPuzzle *puzzle)
{
  RubixGoal *copy;

  if (!rubix_goal_is_pattern (self))
    return self != NULL ? rubix_goal_new_state (self->state) : NULL;
  copy = rubix_goal_new_pattern (puzzle, &self->scheme);
  memcpy (copy->pattern, self->pattern,
          rubix_puzzle_count_stickers (puzzle) * sizeof *self->pattern);
  return copy;
}

void
rubix_goal_free (RubixGoal *self)
{
  g_clear_pointer (&self->state, rubix_state_free);
  g_free (self->pattern);
  g_free (self);
}

void
rubix_goal_hold (RubixGoal *self, const RubixState *state)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);
  const guint n_stickers = rubix_puzzle_count_stickers (puzzle);
  const RubixScheme deduced = rubix_scheme_deduce (state);
  g_autoptr (GArray) grips = rubix_symmetries_list (puzzle, FALSE);
  guint gains[RUBIX_MAX_FACES][RUBIX_MAX_FACES] = { { 0 } }; /* [color][face] */
  guint most = 0;

  self->scheme = deduced;
  for (guint i = 0; i < n_stickers; i++)
    gains[rubix_state_get_color (state, i)][rubix_puzzle_get_sticker (puzzle, i)->face] +=
        rubix_puzzle_is_middle (puzzle, i) ? n_stickers : self->pattern[i] != RUBIX_ANY_FACE;
  for (guint i = 0; i < grips->len; i++) {
    const RubixScheme held =
        rubix_scheme_transform (&deduced, &g_array_index (grips, RubixScheme, i));
    guint score = 0;

    for (guint color = 0; color < rubix_puzzle_count_faces (puzzle); color++)
      score += gains[color][held.faces[color]];
    if (score > most) {
      most = score;
      self->scheme = held;
    }
  }
}

static gboolean
fits_pattern (const RubixGoal *self, const RubixState *state)
{
  for (guint i = 0; i < rubix_puzzle_count_stickers (rubix_state_get_puzzle (state)); i++)
    if ((self->pattern[i] >> self->scheme.faces[rubix_state_get_color (state, i)] & 1) == 0)
      return FALSE;
  return TRUE;
}

static gboolean
fits_state (const RubixState *wanted, const RubixState *state)
{
  for (guint i = 0; i < rubix_puzzle_count_stickers (rubix_state_get_puzzle (state)); i++)
    if (rubix_state_get_color (wanted, i) != RUBIX_BLANK &&
        rubix_state_get_color (wanted, i) != rubix_state_get_color (state, i))
      return FALSE;
  return TRUE;
}

gboolean
rubix_goal_is_met (const RubixGoal *self, const RubixState *state)
{
  g_autoptr (GPtrArray) grips = NULL;

  if (self == NULL)
    return rubix_state_is_solved (state);
  if (self->pattern != NULL)
    return fits_pattern (self, state);
  grips = rubix_grips_hold (self->state);
  for (guint i = 0; i < grips->len; i++)
    if (fits_state (grips->pdata[i], state))
      return TRUE;
  return FALSE;
}
