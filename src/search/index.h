#pragma once

/* A hash table that numbers 64-bit hashes in the order in which they are added. Searches add
 * millions, and a GHashTable would want a key allocated for each. */

#include "base/hash.h"
#include "engine/geometry/places.h"

typedef struct {
  guint32 check;
  guint32 number; /* plus one, so that an empty slot is zeros */
} RubixSlot;

/* Zeros are an empty index. */
typedef struct {
  RubixSlot *slots;
  guint64 *keys; /* by number */
  guint length, capacity;
} RubixIndex;

void rubix_index_clear (RubixIndex *self);

/* Gives @key, which must be new, the next number. */
guint rubix_index_add (RubixIndex *self, guint64 key);

/* The number of @key, or RUBIX_NONE. */
static inline guint
rubix_index_find (const RubixIndex *self, guint64 key)
{
  const guint mask = 2 * self->capacity - 1;

  if (self->length == 0)
    return RUBIX_NONE;
  for (guint i = (guint) key & mask; self->slots[i].number != 0; i = (i + 1) & mask)
    if (self->slots[i].check == key >> 32 && self->keys[self->slots[i].number - 1] == key)
      return self->slots[i].number - 1;
  return RUBIX_NONE;
}

/* @size must be a multiple of 8. */
static inline guint64
rubix_hash_bytes (const guint8 *bytes, gsize size)
{
  guint64 hash = 0;

  for (gsize i = 0; i < size; i += sizeof hash) {
    guint64 chunk;

    memcpy (&chunk, &bytes[i], sizeof chunk);
    hash = rubix_hash_thoroughly (hash ^ chunk);
  }
  return hash;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RubixIndex, rubix_index_clear)
