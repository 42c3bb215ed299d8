#pragma once

/* Hands turn a cuboid at one cut at a time, so an inner slice takes two turns of outer blocks. */

#include "solve/insertion/word.h"

/* A run is neighboring moves about one axis. Cut n lies before layer n. */
typedef struct {
  guint8 amounts[RUBIX_MAX_LAYERS + 1]; /* by cut, the quarter turns between its two sides */
} RubixRun;

/* Reads the moves about one axis from @start on, going by @step. Returns the index past them. */
guint rubix_run_read (RubixRun *self, const RubixSkeleton *skeleton, guint start, int step,
                      const RubixPuzzle *cuboid);

static inline guint
rubix_run_count_saved_at (const RubixRun *self, guint cut, int amount)
{
  return self->amounts[cut] == 0 ? 0 : (self->amounts[cut] + amount) % 4 == 0 ? 2 : 1;
}

/* How many turns of outer blocks are saved, from 0 to 4, by joining a parallel @move to the run. */
static inline guint
rubix_run_count_saved (const RubixRun *self, RubixMove move)
{
  return rubix_run_count_saved_at (self, move.first, -move.amount) +
         rubix_run_count_saved_at (self, move.last + 1U, move.amount);
}

guint rubix_skeleton_count_outer_blocks (const RubixSkeleton *self, const RubixPuzzle *cuboid);

/* Moves that do the same in fewer turns of outer blocks, where parallel ones have a cut in common.
 * Inner slices stay one move each. */
RubixAlgorithm *rubix_skeleton_share_cuts (const RubixSkeleton *self, const RubixPuzzle *cuboid);

/* Turns of outer blocks that do the same, one for each cut of each run. None goes past the middle,
 * and so @cube may end in another grip. */
RubixAlgorithm *rubix_skeleton_to_outer_blocks (const RubixSkeleton *self, const RubixPuzzle *cube);
