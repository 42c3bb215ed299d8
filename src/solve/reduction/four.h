#pragma once

/* The 4×4×4 as its centers and wings, and the 27 turns of its outer blocks.
 *
 * Turns are numbered as three times the block, plus 0 for clockwise, 1 for a half turn and 2 for
 * counterclockwise. The blocks are R L Rw, U D Uw and F B Fw.
 *
 * Center places are numbered by face, in the order U D F B R L, so that in a bit set of places
 * each axis has one byte. Wing places n and n + 12 make up edge n, and the turns of phase 3 never
 * take a wing from a low place to a high one. */

#include "notation/algorithm.h"
#include "theory/scheme.h"

#define RUBIX_FOUR_PLACES 24
#define RUBIX_FOUR_EDGES 12
#define RUBIX_FOUR_TURNS 27
#define RUBIX_FOUR_PHASES 3

/* The turns that each phase allows, and then those of the 3×3×3. There is a bit for each turn, so
 * in octal a digit for each block, with R last. */
static const guint32 rubix_four_phase_turns[] = { 0777777777, 0277277777, 0277277222, 0077077077 };

#define RUBIX_FOUR_QUARTER_TURNS 0555555555U
#define RUBIX_FOUR_WIDE_TURNS 0700700700U

typedef struct {
  guint8 centers[RUBIX_FOUR_PLACES]; /* the face that each belongs on, in the order above */
  guint8 wings[RUBIX_FOUR_PLACES];   /* the place that each belongs in */
  gboolean odd_corners;
} RubixFour;

/* Where each turn takes each place. */
typedef struct {
  guint8 centers[RUBIX_FOUR_TURNS][RUBIX_FOUR_PLACES];
  guint8 wings[RUBIX_FOUR_TURNS][RUBIX_FOUR_PLACES];
} RubixFourTurns;

const RubixFourTurns *rubix_four_get_turns (void);

/* @state must be solvable. */
RubixFour rubix_four_read (const RubixState *state, const RubixScheme *scheme);
RubixFour rubix_four_turn (const RubixFour *self, const RubixFourTurns *turns, guint turn);

/* The turn as a move, about the axis that comes @shift after its own. */
RubixMove rubix_four_get_move (const RubixPuzzle *puzzle, guint turn, guint shift);

/* A block never follows itself, and parallel ones come in rising order. */
static inline guint32
rubix_four_get_followers (guint turn)
{
  return ~((1U << (turn / 3 * 3 + 3)) - (1U << turn / 9 * 9));
}
