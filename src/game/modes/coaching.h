#pragma once

/* What color entry and the guide say, translated. */

#include "game/game.h"

/* How to hold the puzzle while reading the face that the cursor is on. */
char *rubix_coach_reading (RubixGame *game);

/* What is wrong with the draft, or else what to do next. */
char *rubix_coach_draft (RubixGame *game);

/* Which colors are on top and in front now. */
char *rubix_coach_grip (RubixGame *game);

/* Where in the guide this is: "Step 3 of 40 · The cross". */
char *rubix_coach_place (RubixGame *game);

/* What to do now: the next move in words, or the question at the end of a stage. */
char *rubix_coach_action (RubixGame *game);

/* "Turn the right face a quarter turn, so that its front goes up." */
char *rubix_coach_move (const RubixPuzzle *puzzle, RubixMove move);
