#pragma once

/* Numbers the patterns of one coordinate, and tells what each turn makes of each number. A turn is
 * given by its column here: its place among the phase's turns.
 *
 * A pattern has a key, which is the sum of its tags' keys. Most patterns are listed, with a row of
 * their neighbors for each. Where there are too many, but each is just a subset of up to 24 points,
 * the key has a bit for each point and the rows are worked out from it. */

#include "search/index.h"
#include "search/phases/sections.h"
#include "search/phases/tracker.h"

#define RUBIX_SUBSET_HALF 12

typedef struct {
  guint32 low_ranks[1 << RUBIX_SUBSET_HALF], high_ranks[1 << RUBIX_SUBSET_HALF];
  guint32 images[3][256][RUBIX_MODEL_MAX_TURNS]; /* of each byte of a key, by column */
} RubixSubsetTables;

typedef struct {
  RubixTracker tracker;
  guint n_values, n_columns;
  guint32 solved;

  const guint32 *rows; /* [value][column] */
  RubixIndex index;    /* of the keys; borrowed */

  const RubixSubsetTables *subsets; /* NULL if there are rows */
  const guint32 *keys;              /* by value */
  guint8 bits[RUBIX_MODEL_MAX_POINTS];
} RubixMoveTable;

/* Writes the table of all the patterns that @turns can make of the solved one. */
void rubix_move_table_write (const RubixTracker *tracker, RubixTurnBits turns,
                             RubixSectionWriter *file);

/* Reads that at @cursor, and borrows the bytes. */
void rubix_move_table_map (RubixMoveTable *self, const RubixTracker *tracker,
                           const guint8 **cursor);

/* The value of @arrangement, or RUBIX_NONE if the phase's turns cannot solve its pattern. */
guint32 rubix_move_table_read (const RubixMoveTable *self, const RubixArrangement *arrangement);

static inline guint64
rubix_move_table_get_key (const RubixMoveTable *self, RubixTag tag)
{
  return self->subsets != NULL ? (guint64) 1 << self->bits[tag.point]
                               : rubix_hash_thoroughly ((guint64) tag.point << 8 | tag.label);
}

static inline guint32
rubix_subset_tables_rank (const RubixSubsetTables *self, guint32 key)
{
  return self->high_ranks[key >> RUBIX_SUBSET_HALF] +
         self->low_ranks[key & ((1U << RUBIX_SUBSET_HALF) - 1)];
}

/* As for reading. A subset must have the right number of points. */
static inline guint32
rubix_move_table_find (const RubixMoveTable *self, guint64 key)
{
  return self->subsets != NULL ? rubix_subset_tables_rank (self->subsets, (guint32) key)
                               : rubix_index_find (&self->index, key);
}

static inline guint32
rubix_subset_tables_turn (const RubixSubsetTables *self, guint32 key, guint column)
{
  return rubix_subset_tables_rank (self, self->images[0][key & 0xff][column] |
                                             self->images[1][key >> 8 & 0xff][column] |
                                             self->images[2][key >> 16][column]);
}

static inline guint32
rubix_move_table_turn (const RubixMoveTable *self, guint32 value, guint column)
{
  return self->subsets != NULL ? rubix_subset_tables_turn (self->subsets, self->keys[value], column)
                               : self->rows[(gsize) value * self->n_columns + column];
}

/* All the neighbors of @value, by column. They may be put in @buffer. */
static inline const guint32 *
rubix_move_table_get_row (const RubixMoveTable *self, guint32 value, guint32 *restrict buffer)
{
  if (self->subsets == NULL)
    return &self->rows[(gsize) value * self->n_columns];
  for (guint column = 0; column < self->n_columns; column++)
    buffer[column] = rubix_subset_tables_turn (self->subsets, self->keys[value], column);
  return buffer;
}

/* Starts to fetch what the row of @value is made from. */
static inline void
rubix_move_table_prefetch (const RubixMoveTable *self, guint32 value)
{
  if (self->subsets != NULL) {
    __builtin_prefetch (&self->keys[value]);
  } else {
    __builtin_prefetch (&self->rows[(gsize) value * self->n_columns]);
    __builtin_prefetch (&self->rows[((gsize) value + 1) * self->n_columns - 1]);
  }
}
