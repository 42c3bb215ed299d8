#pragma once

/* The exact distances of the states nearest to a phase's goal. The sum of several tables' scores
 * cannot tell these from the many that only seem near, because their tables want different turns.
 *
 * Each slot has a distance and a part of the hash of the values. A few states find their slot
 * taken, and one in some thousands is mistaken for another. Either only misleads the search a
 * little. */

#include <gio/gio.h>

#include "search/phases/move-table.h"

#define RUBIX_PERIMETER_DISTANCES 16

typedef struct {
  const guint16 *slots; /* NULL if the phase has no perimeter */
  guint64 n_slots;
} RubixPerimeter;

/* Fills the slots, which start as zeros, as far out as they have room for. The goals are what
 * @goal_columns make of the solved values. Gives up soon after it is canceled. */
void rubix_perimeter_fill (const RubixPerimeter *perimeter, const RubixMoveTable *coordinates,
                           guint n_coordinates, guint64 goal_columns, GCancellable *cancellable);

/* The hash of a state is built up from 0, with the value of each coordinate in turn. */
static inline guint64
rubix_hash_add_value (guint64 hash, guint32 value)
{
  return rubix_hash ((hash << 32 | hash >> 32) + value);
}

static inline const guint16 *
rubix_perimeter_locate (const RubixPerimeter *self, guint64 hash)
{
  return &self->slots[(hash >> 32) * self->n_slots >> 32];
}

/* What a slot has for @hash, before the distance is added. An empty slot matches none. */
static inline guint16
rubix_perimeter_get_check (guint64 hash)
{
  return (guint16) ((hash >> 24 | 0x8000) & (guint16) -RUBIX_PERIMETER_DISTANCES);
}

/* The distance plus one, or else RUBIX_PERIMETER_DISTANCES or more. */
static inline guint
rubix_perimeter_match (guint16 slot, guint64 hash)
{
  return slot ^ rubix_perimeter_get_check (hash);
}
