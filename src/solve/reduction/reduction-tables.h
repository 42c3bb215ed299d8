#pragma once

/* The move tables and pruning tables of the 4×4×4's three phases. */

#include "search/request.h"
#include "solve/reduction/four.h"

/* All that a phase knows of the centers: a bit for each place, and above those a parity.
 *
 *   Phase 1: the centers of two opposite colors.
 *   Phase 2: on R and L, those of one color; elsewhere, two opposite colors; and odd wings.
 *   Phase 3: on each axis, those of one color; and whether two edges would be left swapped. */
typedef guint32 RubixCenters;

#define RUBIX_CENTERS_PARITY (1U << RUBIX_FOUR_PLACES)

/* For each wing in a low place, the edge whose high place holds its partner. It is an even
 * permutation. */
typedef struct {
  guint8 partners[RUBIX_FOUR_EDGES];
} RubixPairing;

/* The table has exact distances up to this one, and only a lower bound beyond. */
#define RUBIX_PAIRING_HORIZON 9
#define RUBIX_N_PAIRINGS 239500800

typedef struct {
  RubixFourTurns turns;
  RubixCenters images[RUBIX_FOUR_TURNS][3][256]; /* of each byte of a pattern */
  guint16 ranks[1 << 16];                        /* among the numbers with as many bits set */

  /* These hold the distance plus one, or 0 if there is none. */
  guint8 phase1[1 << 23];
  guint8 phase2[12870 * 70 * 2];
  guint8 phase3[70 * 70 * 70 * 2];
  guint8 pairings[RUBIX_N_PAIRINGS / 2]; /* two to a byte */
} RubixReductionTables;

/* Their size, or 0 if the cache has them. */
gsize rubix_reduction_tables_measure_missing (void);

const RubixReductionTables *rubix_reduction_tables_get (const RubixRequest *request,
                                                        GError **error);

/* A wide quarter turn makes the wings odd, and a wide half turn swaps two edges. */
static inline RubixCenters
rubix_centers_turn (const RubixReductionTables *tables, guint phase, RubixCenters pattern,
                    guint turn)
{
  const guint32 toggles[] = { 0, RUBIX_FOUR_WIDE_TURNS & RUBIX_FOUR_QUARTER_TURNS,
                              RUBIX_FOUR_WIDE_TURNS };

  return tables->images[turn][0][pattern & 0xff] | tables->images[turn][1][pattern >> 8 & 0xff] |
         tables->images[turn][2][pattern >> 16 & 0xff] |
         ((pattern ^ (toggles[phase] >> turn << RUBIX_FOUR_PLACES)) & RUBIX_CENTERS_PARITY);
}

/* Phases count from 0 here. */
static inline const guint8 *
rubix_centers_locate (const RubixReductionTables *tables, guint phase, RubixCenters pattern)
{
  const guint16 *ranks = tables->ranks;
  const guint high = ranks[pattern >> 16 & 0xff] * 2U + (pattern >> RUBIX_FOUR_PLACES);

  if (phase == 0)
    return &tables->phase1[pattern >> 1];
  if (phase == 1)
    return &tables->phase2[ranks[pattern & 0xffff] * 140U + high];
  return &tables->phase3[(ranks[pattern & 0xff] * 70U + ranks[pattern >> 8 & 0xff]) * 140 + high];
}

static inline guint
rubix_centers_get_distance (const RubixReductionTables *tables, guint phase, RubixCenters pattern)
{
  return *rubix_centers_locate (tables, phase, pattern) - 1U;
}

static inline RubixPairing
rubix_pairing_turn (const RubixReductionTables *tables, const RubixPairing *self, guint turn)
{
  const guint8 *images = tables->turns.wings[turn];
  RubixPairing turned;

  for (guint edge = 0; edge < RUBIX_FOUR_EDGES; edge++)
    turned.partners[images[edge]] =
        images[RUBIX_FOUR_EDGES + self->partners[edge]] - RUBIX_FOUR_EDGES;
  return turned;
}

/* Nibble n of @smaller counts the unused values below n. The last two values follow from the rest.
 */
static inline guint32
rubix_pairing_get_rank (const RubixPairing *self)
{
  guint64 smaller = G_GUINT64_CONSTANT (0xba9876543210);
  guint32 rank = 0;

#pragma GCC unroll 10
  for (guint edge = 0; edge < RUBIX_FOUR_EDGES - 2; edge++) {
    const guint shift = 4U * self->partners[edge];

    rank = rank * (RUBIX_FOUR_EDGES - edge) + (guint32) (smaller >> shift & 15);
    smaller -= G_GUINT64_CONSTANT (0x111111111110) << shift;
  }
  return rank;
}

static inline guint
rubix_pairing_get_distance (const RubixReductionTables *tables, guint32 rank)
{
  const guint entry = tables->pairings[rank / 2] >> rank % 2 * 4 & 15;

  return entry > 0 ? entry - 1 : RUBIX_PAIRING_HORIZON + 1;
}
