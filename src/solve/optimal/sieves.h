#pragma once

/* Lower bounds for the optimal search. A cube's outline, about one axis, is its pose for
 * phase 1 and which places hold the bottom corners. Turns about that axis keep a solved outline
 * solved, and every other turn spoils it.
 *
 * There are 160 billion outlines, far too many for a distance each. A sieve is a Bloom filter of
 * those within some number of turns, which needs only a few bits for each of them, and is built by
 * listing them, without ever reading a table back. */

#include "base/hash.h"
#include "search/request.h"
#include "solve/two-phase/coordinates.h"

#define RUBIX_MAX_SIEVE 10
#define RUBIX_DEFAULT_SIEVES_MIB 320

typedef struct {
  gsize first_word;
  guint64 n_words;
} RubixSieve;

typedef struct {
  const RubixAtlas *atlas;
  const RubixCoordinates *coordinates;
  const guint64 *words;
  guint horizon; /* of the last sieve */
  RubixSieve within[RUBIX_MAX_SIEVE + 1];

  /* The set of places of the bottom corners, as a number, as it looks in each grip. */
  guint8 bottom_parts[RUBIX_SYMMETRIES_PER_AXIS][1 << RUBIX_N_CORNERS];
} RubixSieves;

/* Sieves that take the request's memory, from the cache or newly built. */
gboolean rubix_sieves_init (RubixSieves *self, const RubixRequest *request, GError **error);

/* NULL if they are in the cache. */
char *rubix_sieves_describe_cost (const RubixRequest *request);

/* The high half picks a word, and the low bits pick two bits in it. */
static inline guint64
rubix_sieves_hash_in (const RubixSieves *self, RubixPose pose, guint bottom_places, guint grip)
{
  const guint64 key = (guint64) rubix_coordinates_get_key_in (self->coordinates, pose, grip) << 7 |
                      self->bottom_parts[grip][bottom_places];
  const guint64 product = rubix_hash (key);

  return (product ^ product >> 29) * G_GUINT64_CONSTANT (0xd6e8feb86659fd93);
}

static inline gsize
rubix_sieve_locate (const RubixSieve *self, guint64 hash)
{
  return self->first_word + (gsize) ((hash >> 32) * self->n_words >> 32);
}

static inline guint64
rubix_sieve_get_bits (guint64 hash)
{
  return (guint64) 1 << (hash >> 20 & 63) | (guint64) 1 << (hash >> 26 & 63);
}
