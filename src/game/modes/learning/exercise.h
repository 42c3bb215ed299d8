#pragma once

/* Making a state to practice on, as the game's task. */

#include "game/modes/learning/learn-mode.h"

typedef void RubixExerciseFunc (RubixLearnMode *mode, const RubixState *state);

/* For the subject of @mode, with the learner's first color at the bottom. If there is no such
 * state, it says so and ends the mode. */
void rubix_start_exercise (RubixLearnMode *mode, RubixExerciseFunc *func);
