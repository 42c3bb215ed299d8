#pragma once

/* The two kinds of hash table that the two-phase search reads. Each struct only says where its
 * words lie in a larger block, so it serves both while that is built and once it is mapped from a
 * file. */

#include "base/hash.h"
#include "solve/cube/turns.h"

/* A Bloom filter, with about 1% of false positives. All the bits for one member are in one word, so
 * a test costs one read and no branch. */
typedef struct {
  gsize first_word;
  guint shift; /* a hash, shifted right by this, is the index of its word */
} RubixBloomFilter;

static inline gsize
rubix_bloom_filter_locate (const RubixBloomFilter *self, guint64 hash)
{
  return self->first_word + (hash >> self->shift);
}

static inline guint64
rubix_bloom_filter_get_bits (guint64 hash)
{
  const guint64 one = 1;

  return one << (hash >> 22 & 63) | one << (hash >> 28 & 63) | one << (hash >> 34 & 63);
}

static inline void
rubix_bloom_filter_add (const RubixBloomFilter *self, guint64 *words, guint64 hash)
{
  words[rubix_bloom_filter_locate (self, hash)] |= rubix_bloom_filter_get_bits (hash);
}

static inline gboolean
rubix_bloom_filter_may_contain (const RubixBloomFilter *self, const guint64 *words, guint64 hash)
{
  return (rubix_bloom_filter_get_bits (hash) & ~words[rubix_bloom_filter_locate (self, hash)]) == 0;
}

/* An exact map from keys to sets of turns, with open addressing. A slot has the key above the set,
 * and is 0 if it is free. */
typedef struct {
  gsize first_word;
  gsize n_slots;
} RubixEndingTable;

static inline gsize
rubix_ending_table_locate (const RubixEndingTable *self, guint32 key)
{
  return self->first_word + (gsize) ((rubix_hash (key) >> 32) * self->n_slots >> 32);
}

/* The slot that has @key, or the free one where it belongs. */
static inline gsize
rubix_ending_table_find (const RubixEndingTable *self, const guint64 *words, guint32 key)
{
  gsize slot = rubix_ending_table_locate (self, key);

  while (words[slot] >> 32 != key && words[slot] != 0)
    slot = slot + 1 < self->first_word + self->n_slots ? slot + 1 : self->first_word;
  return slot;
}

static inline void
rubix_ending_table_add (const RubixEndingTable *self, guint64 *words, guint32 key, guint turn)
{
  words[rubix_ending_table_find (self, words, key)] |= (guint64) key << 32 | 1U << turn;
}

static inline RubixTurnSet
rubix_ending_table_get_turns (const RubixEndingTable *self, const guint64 *words, guint32 key)
{
  return (RubixTurnSet) words[rubix_ending_table_find (self, words, key)];
}
