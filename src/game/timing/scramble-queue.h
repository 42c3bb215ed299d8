#pragma once

/* The timer's scrambles. A worker makes the next few before they are needed, and the latest that
 * were shown can be gone back to. The signal "changed" says that the present one is another. */

#include "game/timing/times.h"
#include "solve/lessons/library/library.h"

typedef struct {
  char *text; /* with a line for each cube of Multi-Blind, and for each round of the Megaminx */
  RubixAlgorithm *moves; /* of its first cube */

  /* The case that it leads to, in the trainer. */
  const RubixCaseSet *set;
  const RubixCase *row;
} RubixQueuedScramble;

#define RUBIX_TYPE_SCRAMBLE_QUEUE (rubix_scramble_queue_get_type ())
G_DECLARE_FINAL_TYPE (RubixScrambleQueue, rubix_scramble_queue, RUBIX, SCRAMBLE_QUEUE, GObject)

/* It must not outlive @times. */
RubixScrambleQueue *rubix_scramble_queue_new (RubixTimes *times);

/* Makes scrambles for the open session, which is of @puzzle. Those that it has stay if they suit.
 * Only Multi-Blind heeds @n_cubes. */
void rubix_scramble_queue_prepare (RubixScrambleQueue *self, const RubixPuzzle *puzzle,
                                   guint n_cubes);

/* NULL while it is being made, and if that failed. It lasts until the next change. */
const RubixQueuedScramble *rubix_scramble_queue_get (RubixScrambleQueue *self);

/* Why there is none, in words. */
const char *rubix_scramble_queue_get_excuse (RubixScrambleQueue *self);

/* On to one that has not been used, or one step among those that have. */
void rubix_scramble_queue_use (RubixScrambleQueue *self);
void rubix_scramble_queue_step (RubixScrambleQueue *self, gboolean forward);
gboolean rubix_scramble_queue_has_previous (RubixScrambleQueue *self);
