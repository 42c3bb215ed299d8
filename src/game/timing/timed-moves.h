#pragma once

/* Reads the scramble and the moves that were kept with a solve, whichever timer wrote them. */

#include "notation/algorithm.h"
#include "store/times/session.h"

#define RUBIX_MAX_TIMED_MOVES 100000

/* Of several numbered scrambles, as Multi-Blind has, this is the first. Refuses one that is not of
 * @puzzle, or has no moves. */
RubixAlgorithm *rubix_timed_solve_read_scramble (const RubixTimedSolve *solve,
                                                 const RubixPuzzle *puzzle, GError **error);

typedef struct {
  RubixState *start; /* the scrambled puzzle */
  RubixAlgorithm *moves;
  GArray *times; /* a guint32 for each move, in milliseconds from the start. They never fall */
  gboolean ends_solved;
} RubixTimedMoves;

/* Refuses a solve with no scramble or no moves, and moves that cannot be read or made. They need
 * not solve the puzzle. */
RubixTimedMoves *rubix_timed_moves_read (const RubixTimedSolve *solve, const RubixPuzzle *puzzle,
                                         GError **error);
void rubix_timed_moves_free (RubixTimedMoves *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixTimedMoves, rubix_timed_moves_free)
