#pragma once

/* What color entry and the guide say, translated. */

#include "game/modes/draft-editor.h"
#include "game/modes/plan.h"

/* How to hold the puzzle while reading the face that the cursor is on. */
char *rubix_coach_hold (const RubixDraftEditor *editor, const RubixPalette *palette);

/* What is wrong with the draft, or else what to do next. */
char *rubix_coach_draft (const RubixDraftEditor *editor);

/* Which colors are on top and in front now. */
char *rubix_coach_grip (const RubixState *state, const RubixPalette *palette);

/* Where in the guide this is: "Step 3 of 40 · The cross". */
char *rubix_coach_progress (const RubixGuidance *guidance);

/* What to do now: the next move in words, or the question at the end of a stage. */
char *rubix_coach_action (const RubixGuidance *guidance, const RubixPuzzle *puzzle);

/* "Give the right face a quarter turn, so that its front goes up." */
char *rubix_coach_move (const RubixPuzzle *puzzle, RubixMove move);
