/* A case is shown by playing its moves backward from the solved puzzle. */

#include "solve/lessons/library/set-index.h"

RubixState *
rubix_case_set_show (const RubixCaseSet *self, const RubixAlgorithm *moves, guint color)
{
  RubixState *state =
      rubix_facelets_hold_solved (rubix_case_set_get_index (self)->facelets, color, NULL);

  rubix_algorithm_seek (moves, state, rubix_algorithm_get_length (moves), 0);
  return state;
}

RubixState *
rubix_case_set_draw (const RubixCaseSet *self, const RubixCase *row, const RubixAlgorithm *moves,
                     guint color)
{
  const RubixSetIndex *index = rubix_case_set_get_index (self);
  const RubixFacelets *facelets = index->facelets;
  const RubixMask *goal = &rubix_set_index_find (index, row)->look->goal;
  g_autoptr (RubixState) solved = rubix_facelets_hold_solved (facelets, color, NULL);
  g_autofree guint8 *colors = rubix_state_dup_colors (solved);
  RubixState *picture;

  for (guint i = 0; i < rubix_puzzle_count_stickers (facelets->puzzle); i++)
    if (!rubix_mask_covers (goal, facelets->of_sticker[i]))
      colors[i] = RUBIX_BLANK;
  picture = rubix_state_new (facelets->puzzle, colors);
  rubix_algorithm_seek (moves, picture, rubix_algorithm_get_length (moves), 0);
  return picture;
}

RubixState *
rubix_case_set_conceal (const RubixCaseSet *self, const RubixState *state)
{
  const RubixSetIndex *index = rubix_case_set_get_index (self);
  g_autofree guint8 *colors = rubix_state_dup_colors (state);

  for (guint i = 0; i < rubix_puzzle_count_stickers (index->facelets->puzzle); i++)
    if (!rubix_mask_pins (&index->looks[0].kept, index->facelets->of_sticker[i]))
      colors[i] = RUBIX_BLANK;
  return rubix_state_new (rubix_state_get_puzzle (state), colors);
}
