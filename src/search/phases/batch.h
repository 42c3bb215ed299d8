#pragma once

/* Scores many states of a phase together. The tables are far larger than the processor's cache, so
 * all the reads from one of them start before any is used. */

#include "search/phases/phase.h"

#define RUBIX_BATCH_SIZE 256

typedef struct {
  guint length;
  guint32 values[RUBIX_MAX_COORDINATES][RUBIX_BATCH_SIZE];
  guint scores[RUBIX_BATCH_SIZE];
} RubixBatch;

/* Fills in the scores. One is 0 at the goal, and elsewhere above RUBIX_PERIMETER_DISTANCES. It is
 * RUBIX_SCORE_LIMIT or more if the goal cannot be reached. */
void rubix_batch_score (RubixBatch *self, const RubixPhase *phase);

/* Lowers the score of each state within the phase's perimeter to its distance plus one. */
void rubix_batch_apply_perimeter (RubixBatch *self, const RubixPhase *phase);
