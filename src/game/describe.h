#pragma once

/* The game in words, translated, for titles, lists and screen readers. */

#include "game/document.h"
#include "game/messenger.h"
#include "solve/method.h"
#include "solve/review/review.h"

/* "3×3×3 — Solved" or "3×3×3 — 12 moves". */
char *rubix_describe_status (const RubixHistory *history);

/* "Scramble", "Solution" and so on. */
const char *rubix_describe_edit_type (RubixEditType type);

/* A few moves as they are; anything else by its kind and length. */
char *rubix_describe_edit (const RubixEdit *edit, const RubixPuzzle *puzzle);

/* "134 outer-block turns" for a solution with inner slices on a big cuboid, or else NULL. */
char *rubix_describe_edit_turns (const RubixEdit *edit, const RubixPuzzle *puzzle);

/* Says what was made, undone or played, for a screen reader. A jump is not worth a word. */
void rubix_announce_change (RubixMessenger *messenger, const RubixChange *change,
                            const RubixPuzzle *puzzle);

/* The colors of @face as they lie in the net, a row on each line. */
char *rubix_describe_face (const RubixStickerValues *colors, const RubixPalette *palette,
                           guint face);

/* Whether the length of @solution is given in outer-block turns, as it is if a search on a big
 * cuboid has taken inner slices. Here and below, @method is NULL for a rewind. */
gboolean rubix_counts_outer_turns (const RubixSolution *solution, const RubixPuzzle *puzzle,
                                   const RubixMethodInfo *method);

/* "134 outer-block turns" or "92 moves", not counting rotations. */
char *rubix_describe_length (const RubixAlgorithm *moves, const RubixPuzzle *puzzle,
                             gboolean in_outer_turns);

/* "Total: 20 moves". Outer-block turns are explained. */
char *rubix_describe_total (const RubixSolution *solution, const RubixPuzzle *puzzle,
                            const RubixMethodInfo *method);

/* Each step with its title, explanation and moves, and then the total. */
char *rubix_describe_solution (const RubixSolution *solution, const RubixPuzzle *puzzle,
                               const RubixMethodInfo *method);

/* How the solve went, each stage with its turns, cases and moves, and then the shortest crosses. */
char *rubix_describe_review (const RubixReview *review, const RubixPuzzle *puzzle,
                             const RubixPalette *palette);

/* "Searching at depth 17, 40% · best so far, 19 moves: R U …" */
char *rubix_describe_progress (const RubixProgress *progress, const RubixPuzzle *puzzle);
