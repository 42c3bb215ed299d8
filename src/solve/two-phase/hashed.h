#pragma once

/* Two kinds of hashed set. Each is only the layout of some words within a larger table, so that it
 * serves both for the bytes being built and for those that are mapped later. */

#include "base/hash.h"
#include "solve/cube/turns.h"

/* A Bloom filter: it never denies a member, and lets about one stranger in a hundred through. All
 * the bits for one member are in one word, so a test costs one read and no branch. */
typedef struct {
  gsize first_word;
  guint shift; /* that leaves of a hash the number of its word */
} RubixFilter;

static inline gsize
rubix_filter_locate (const RubixFilter *self, guint64 hash)
{
  return self->first_word + (hash >> self->shift);
}

static inline guint64
rubix_filter_get_bits (guint64 hash)
{
  const guint64 one = 1;

  return one << (hash >> 22 & 63) | one << (hash >> 28 & 63) | one << (hash >> 34 & 63);
}

static inline void
rubix_filter_add (const RubixFilter *self, guint64 *words, guint64 hash)
{
  words[rubix_filter_locate (self, hash)] |= rubix_filter_get_bits (hash);
}

static inline gboolean
rubix_filter_admits (const RubixFilter *self, const guint64 *words, guint64 hash)
{
  return (rubix_filter_get_bits (hash) & ~words[rubix_filter_locate (self, hash)]) == 0;
}

/* An exact map from keys to sets of turns, with open addressing. A slot has the key above the set,
 * and is 0 if it is free. */
typedef struct {
  gsize first_word;
  gsize n_slots;
} RubixSignposts;

static inline gsize
rubix_signposts_locate (const RubixSignposts *self, guint32 key)
{
  return self->first_word + (gsize) ((rubix_hash (key) >> 32) * self->n_slots >> 32);
}

/* The slot that has @key, or the free one where it belongs. */
static inline gsize
rubix_signposts_find (const RubixSignposts *self, const guint64 *words, guint32 key)
{
  gsize slot = rubix_signposts_locate (self, key);

  while (words[slot] >> 32 != key && words[slot] != 0)
    slot = slot + 1 < self->first_word + self->n_slots ? slot + 1 : self->first_word;
  return slot;
}

static inline void
rubix_signposts_add (const RubixSignposts *self, guint64 *words, guint32 key, guint turn)
{
  words[rubix_signposts_find (self, words, key)] |= (guint64) key << 32 | 1U << turn;
}

static inline RubixTurnSet
rubix_signposts_get_turns (const RubixSignposts *self, const guint64 *words, guint32 key)
{
  return (RubixTurnSet) words[rubix_signposts_find (self, words, key)];
}
