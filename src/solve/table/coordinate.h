#pragma once

/* A coordinate numbers the values that one property of a puzzle can take, and says what each move
 * does to each number. A value is any 64-bit key. The solved one is number 0. */

#include "engine/geometry/places.h"

/* Enough for the arrangements of eight pieces. */
#define RUBIX_MAX_COORDINATE 40320

typedef guint64 RubixCoordinateFunc (gconstpointer data, guint64 key, guint move);

typedef struct {
  guint size;
  guint16 *successors; /* [move][number] */
  guint64 *keys;       /* [number] */
  guint16 *slots;      /* a hash table of numbers, each plus one */
} RubixCoordinate;

/* Explores what @n_moves moves make of @solved. Returns NULL if that is too much. */
RubixCoordinate *rubix_coordinate_new (guint64 solved, guint n_moves, RubixCoordinateFunc *func,
                                       gconstpointer data);

/* The pairs of numbers that occur together, which are fewer than all pairs where a law ties @a to
 * @b. Returns NULL if there are too many. */
RubixCoordinate *rubix_coordinate_new_joint (const RubixCoordinate *a, const RubixCoordinate *b,
                                             guint n_moves);
void rubix_coordinate_free (RubixCoordinate *self);

/* These return RUBIX_NONE for a value that the moves never bring about. */
guint rubix_coordinate_find (const RubixCoordinate *self, guint64 key);
guint rubix_coordinate_find_pair (const RubixCoordinate *self, guint a, guint b);

static inline const guint16 *
rubix_coordinate_get_successors (const RubixCoordinate *self, guint move)
{
  return &self->successors[(gsize) move * self->size];
}
