#pragma once

/* Hash functions for 64-bit keys. The cached tables depend on their exact values. */

#include <glib.h>

/* One multiplication, by 2⁶⁴ over the golden ratio. The high bits depend on all of the key's. */
static inline guint64
rubix_hash (guint64 key)
{
  return key * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
}

/* Slower, but every bit depends on every other, so that hashes can be added up or cut anywhere. */
static inline guint64
rubix_hash_thoroughly (guint64 key)
{
  guint64 hash = rubix_hash (key + 1);

  hash = (hash ^ hash >> 32) * G_GUINT64_CONSTANT (0xd6e8feb86659fd93);
  return hash ^ hash >> 32;
}
