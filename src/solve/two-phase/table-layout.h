#pragma once

/* The pruning tables of the two-phase search. They do not hold a distance for every coordinate, but
 * list only those within some number of turns of a phase's goal, called its horizon. That is where
 * a search spends its time, and such tables are quick to build. They come in two sizes, which
 * differ only in their horizons. */

#include "solve/two-phase/coordinates.h"
#include "solve/two-phase/hash-tables.h"

#define RUBIX_MAX_HORIZON 9

typedef struct {
  const RubixCubeTables *cube_tables;
  const RubixCoordTables *coordinates;
  const guint64 *words;

  /* An ending is a sequence that completes phase 1, and whose last turn phase 2 could not make.
   * Table n maps each phase 1 coordinate that has an ending of exactly n turns to the possible
   * first turns, for each n below the horizon. Filter n only says which coordinates those are, and
   * exists for the horizon and the length below it. */
  guint phase1_horizon;
  RubixEndingTable endings[RUBIX_MAX_HORIZON + 1];
  RubixBloomFilter phase1_filters[RUBIX_MAX_HORIZON + 1];

  /* Filter n has the cubes that phase 2 solves in at most n turns. */
  guint phase2_horizon;
  RubixBloomFilter phase2_filters[RUBIX_MAX_HORIZON + 1];
} RubixPhaseTables;
