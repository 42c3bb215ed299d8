#pragma once

/* Pruning tables that grow as searches need them, so that an easy search costs next to nothing.
 *
 * Table n is a Bloom filter of the positions from which a sequence of exactly length n leads to the
 * goal. It never denies such a position, and lets about one in two hundred of the others pass. A
 * position sets four bits of one word, so a look-up reads memory once.
 *
 * Any thread may use the tables, and searches for one goal share them. */

#include "search/budget.h"
#include "search/projection.h"

typedef struct {
  guint64 *words;
  guint64 n_words;
} RubixFilter;

typedef struct RubixPruning RubixPruning;

/* Borrows @projection. The tables take their bytes out of *@room atomically, and give them back. */
RubixPruning *rubix_pruning_new (const RubixProjection *projection, gssize *room);
void rubix_pruning_free (RubixPruning *self);

/* Adds tables as far as that pays for a search of @length, given the searches before it. Returns
 * how many there are, which is at least one. */
guint rubix_pruning_grow (RubixPruning *self, guint length, const RubixBudget *budget);

const RubixFilter *rubix_pruning_get_filters (const RubixPruning *self);

static inline guint64 *
rubix_filter_locate (const RubixFilter *self, guint64 hash)
{
  return &self->words[(hash >> 32) * self->n_words >> 32];
}

static inline guint64
rubix_filter_get_bits (guint64 hash)
{
  const guint64 one = 1;

  return one << (hash & 63) | one << (hash >> 6 & 63) | one << (hash >> 12 & 63) |
         one << (hash >> 18 & 63);
}
