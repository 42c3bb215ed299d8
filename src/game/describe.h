#pragma once

/* The game in words, translated, for titles, lists and screen readers. */

#include "game/document.h"
#include "game/messenger.h"
#include "search/request.h"
#include "solve/review/review.h"
#include "solve/solution.h"

/* "3×3×3 — Solved" or "3×3×3 — 12 moves". */
char *rubix_describe_status (const RubixHistory *history);

/* "Scramble", "Solution" and so on. */
const char *rubix_describe_edit_type (RubixEditType type);

/* A few moves as they are; anything else by its kind and length. */
char *rubix_describe_edit (const RubixEdit *edit, const RubixPuzzle *puzzle);

/* Says what was made, undone or played, for a screen reader. A jump is not worth a word. */
void rubix_announce_change (RubixMessenger *messenger, const RubixChange *change,
                            const RubixPuzzle *puzzle);

/* The colors of @face as they lie in the net, a row on each line. */
char *rubix_describe_face (const RubixStickerValues *colors, const RubixPalette *palette,
                           guint face);

/* "Total: 20 moves", not counting rotations. */
char *rubix_describe_total (const RubixSolution *solution, const RubixPuzzle *puzzle);

/* Each step with its title, explanation and moves, and then the total. */
char *rubix_describe_solution (const RubixSolution *solution, const RubixPuzzle *puzzle);

/* How the solve went, each stage with its turns, cases and moves, and then the shortest crosses. */
char *rubix_describe_review (const RubixReview *review, const RubixPuzzle *puzzle,
                             const RubixPalette *palette);

/* "Searching at depth 17, 40% · best so far, 19 moves: R U …" */
char *rubix_describe_progress (const RubixProgress *progress, const RubixPuzzle *puzzle);
