#pragma once

/* One of the states in which the general solver may end. */

#include "theory/subpuzzle.h"

typedef struct {
  RubixScheme scheme; /* in which every piece belongs to the suborbit that it is in */
  guint8 *colors;     /* of a goal, in the grip that it is reached in; NULL for solved */
} RubixEnd;

/* Fills in the homes that @sub has in the end. */
static inline void
rubix_end_read (const RubixEnd *self, const RubixSubpuzzle *sub, guint8 *goal)
{
  if (self->colors != NULL)
    rubix_subpuzzle_read (sub, self->colors, &self->scheme, goal);
  else
    memcpy (goal, sub->goal, sub->n_points);
}
