#pragma once

/* The pruning tables of the optimal search. They are indexed by a cube's axis coordinate: its phase
 * 1 coordinate, and which places hold the corners of D. Turns of U and D keep a solved one solved,
 * and every other turn spoils it.
 *
 * There are 160 billion axis coordinates, far too many to store a distance for each. So table n is
 * a Bloom filter of those within n turns of solved. It needs only a few bits for each, and is built
 * by listing them, without ever reading a table back. */

#include "base/hash.h"
#include "search/request.h"
#include "solve/two-phase/coordinates.h"

#define RUBIX_MAX_PRUNING_HORIZON 10
#define RUBIX_DEFAULT_PRUNING_MIB 320

typedef struct {
  gsize first_word;
  guint64 n_words;
} RubixPruningFilter;

typedef struct {
  const RubixCubeTables *cube_tables;
  const RubixCoordTables *coordinates;
  const guint64 *words;
  guint horizon; /* the distance of the last filter */
  RubixPruningFilter within[RUBIX_MAX_PRUNING_HORIZON + 1];

  /* The number of each set of places of the corners of D, under each symmetry. */
  guint8 bottom_parts[RUBIX_SYMMETRIES_PER_AXIS][1 << RUBIX_N_CORNERS];
} RubixPruningTables;

/* Tables that fill the request's memory, from the cache or newly built. */
gboolean rubix_pruning_tables_init (RubixPruningTables *self, const RubixRequest *request,
                                    GError **error);

/* NULL if they are in the cache. */
char *rubix_pruning_tables_describe_cost (const RubixRequest *request);

/* The high half picks a word, and the low bits pick two bits in it. */
static inline guint64
rubix_pruning_tables_hash_in (const RubixPruningTables *self, RubixPhase1Coord coord,
                              guint bottom_places, guint symmetry)
{
  const guint64 key = (guint64) rubix_coord_tables_get_key_in (self->coordinates, coord, symmetry)
                          << 7 |
                      self->bottom_parts[symmetry][bottom_places];
  const guint64 product = rubix_hash (key);

  return (product ^ product >> 29) * G_GUINT64_CONSTANT (0xd6e8feb86659fd93);
}

static inline gsize
rubix_pruning_filter_locate (const RubixPruningFilter *self, guint64 hash)
{
  return self->first_word + (gsize) ((hash >> 32) * self->n_words >> 32);
}

static inline guint64
rubix_pruning_filter_get_bits (guint64 hash)
{
  return (guint64) 1 << (hash >> 20 & 63) | (guint64) 1 << (hash >> 26 & 63);
}
