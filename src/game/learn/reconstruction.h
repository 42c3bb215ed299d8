#pragma once

/* A reconstruction is somebody's solve: a scrambled state, and the moves that were made on it. */

#include "notation/reading.h"
#include "store/history.h"

typedef struct {
  RubixState *start;
  RubixAlgorithm *moves;
} RubixReconstruction;

/* The moves since the latest scramble or given state. Moves that were entered together on a solved
 * puzzle count as a scramble. */
gboolean rubix_reconstruction_trace (RubixReconstruction *self, const RubixHistory *history,
                                     GError **error);

/* @scramble may also be a state or a link. Without a @solution, it has that too: as a link does,
 * after a bar or a label such as "Solution:", or on later lines. A link may name its own puzzle. */
gboolean rubix_reconstruction_read (RubixReconstruction *self, const RubixPuzzle *puzzle,
                                    const char *scramble, const char *solution,
                                    RubixReading *reading, GError **error);
void rubix_reconstruction_clear (RubixReconstruction *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RubixReconstruction, rubix_reconstruction_clear)
