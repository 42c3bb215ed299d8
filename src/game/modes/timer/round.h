#pragma once

/* A round is one scramble on its way to being solved: the puzzle that it gives, and the moves that
 * are made on that if it is the one on screen. */

#include "game/learn/learner.h"
#include "game/timing/scramble-queue.h"

typedef struct RubixRound RubixRound;

/* A case is held with the learner's first color at the bottom. */
RubixRound *rubix_round_new (const RubixQueuedScramble *scramble, const RubixPuzzle *puzzle,
                             RubixLearner *learner);
void rubix_round_free (RubixRound *self);

const RubixQueuedScramble *rubix_round_get_scramble (const RubixRound *self);
const RubixState *rubix_round_get_state (const RubixRound *self);

/* The same for a picture beside a real puzzle, which leaves a case blank until it is looked up. */
const RubixState *rubix_round_get_picture (const RubixRound *self);

/* How to hold the solved puzzle for the scramble, in words. */
char *rubix_round_describe_grip (const RubixRound *self, const RubixPalette *palette);

/* @time is in milliseconds from the start of the solve. The state must allow @move. */
void rubix_round_turn (RubixRound *self, RubixMove move, guint32 time);

/* Whether the puzzle is solved, or has reached the goal of its case. */
gboolean rubix_round_is_done (const RubixRound *self);

/* Looks up the moves for the case as it was scrambled, which counts as help. */
void rubix_round_reveal (RubixRound *self, RubixLearner *learner);

/* Those moves, or NULL until then. */
const char *rubix_round_get_algorithm (const RubixRound *self);

RubixTimedSolve *rubix_round_make_solve (const RubixRound *self, RubixTiming timing, gint64 start);
