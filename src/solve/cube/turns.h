#pragma once

/* The 18 face turns of the 3×3×3 as numbers: three times the face, in the order U R F D L B, and
 * then 0 for clockwise, 1 for a half turn and 2 for counterclockwise. */

#include "notation/algorithm.h"

#define RUBIX_N_TURNS 18

/* Stands for the turn before the first, which rules out nothing. */
#define RUBIX_NO_TURN RUBIX_N_TURNS

/* A bit for each turn. In octal, that is a digit for each face, with U last. */
typedef guint32 RubixTurnSet;

#define RUBIX_ALL_TURNS 0777777U
#define RUBIX_UD_TURNS 0007007U
#define RUBIX_CLOCKWISE_TURNS 0111111U

/* Those that keep every piece oriented and the slice edges in their slice. */
#define RUBIX_PHASE2_TURNS 0227227U

/* Removes the lowest turn from @set, which must not be empty, and returns it. */
static inline guint
rubix_turn_set_take (RubixTurnSet *set)
{
  const guint turn = (guint) __builtin_ctz (*set);

  *set &= *set - 1;
  return turn;
}

static inline guint
rubix_turn_invert (guint turn)
{
  return turn + 2 - 2 * (turn % 3);
}

/* The turns that may come after @turn. Searches try only canonical sequences: a face never follows
 * itself, and of two opposite faces the lower comes first. */
static inline RubixTurnSet
rubix_turn_get_followers (guint turn)
{
  static const RubixTurnSet by_face[] = { 0777770, 0777707, 0777077, 0770770,
                                          0707707, 0077077, 0777777 };

  return by_face[turn / 3];
}

#define RUBIX_MAX_PATH 21

/* A sequence of turns. */
typedef struct {
  guint8 turns[RUBIX_MAX_PATH];
  guint8 length;
} RubixPath;

/* Adds @turn, merged with an earlier turn of its face if only the opposite face lies between. */
void rubix_path_append (RubixPath *self, guint turn);

/* The turns from @from up to @to, as moves of @puzzle. */
RubixAlgorithm *rubix_path_to_algorithm (const RubixPath *self, guint from, guint to,
                                         const RubixPuzzle *puzzle);
