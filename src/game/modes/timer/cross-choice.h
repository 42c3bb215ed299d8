#pragma once

/* The shortest cross of one scramble on each color, and which of them is being shown. */

#include "game/modes/learning/learn-mode.h"

typedef struct RubixCrossChoice RubixCrossChoice;

/* Takes over @choice. */
typedef void RubixCrossesFoundFunc (RubixLearnMode *mode, RubixCrossChoice *choice);

/* Searches from @start, a scrambled 3×3×3, as the game's task. The learner's first color is the one
 * that is shown at first. */
void rubix_cross_choice_find (RubixLearnMode *mode, const RubixState *start,
                              RubixCrossesFoundFunc *func);
void rubix_cross_choice_free (RubixCrossChoice *self);

/* Has @mode show the scramble, with the regrip and the cross for its player. */
void rubix_cross_choice_show (const RubixCrossChoice *self, RubixLearnMode *mode);

/* Between the learner's color and the one with the shortest cross of all, if that is another. */
void rubix_cross_choice_swap (RubixCrossChoice *self, RubixLearnMode *mode);

/* These do for @mode what its functions `moved` and `describe` must. */
void rubix_cross_choice_point (const RubixCrossChoice *self, RubixLearnMode *mode);
void rubix_cross_choice_describe (const RubixCrossChoice *self, RubixLearnMode *mode,
                                  RubixLearnCard *card);
