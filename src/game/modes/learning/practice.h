#pragma once

/* Practice of the learner's subject, which is a stage, a case or a set. The learner makes the moves
 * on a state that is made for it, and any route to the goal counts. */

#include "game/modes/learning/learn-mode.h"

#define RUBIX_TYPE_PRACTICE (rubix_practice_get_type ())
G_DECLARE_FINAL_TYPE (RubixPractice, rubix_practice, RUBIX, PRACTICE, RubixLearnMode)
