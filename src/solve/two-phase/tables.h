#pragma once

/* The tables do not hold a distance for every pose, but only list those that are near the goal
 * of a phase, within its horizon. That is where a search spends its time, and it is quick to build.
 * They come in two sizes, which differ only in their horizons. */

#include "solve/cube/quest.h"
#include "solve/two-phase/coordinates.h"
#include "solve/two-phase/hashed.h"

#define RUBIX_MAX_HORIZON 9

typedef struct {
  const RubixAtlas *atlas;
  const RubixCoordinates *coordinates;
  const guint64 *words;

  /* An ending is a sequence that completes phase 1, and whose last turn phase 2 could not make.
   * Signposts n has the poses with an ending of exactly n turns, and for each the turns that
   * begin one. They stop one short of the horizon. Filter n has the same poses as signposts n
   * would, and there is one for the horizon and for the length below it. */
  guint phase1_horizon;
  RubixSignposts signposts[RUBIX_MAX_HORIZON + 1];
  RubixFilter phase1_filters[RUBIX_MAX_HORIZON + 1];

  /* Filter n has the cubes that phase 2 solves in at most n turns. */
  guint phase2_horizon;
  RubixFilter phase2_filters[RUBIX_MAX_HORIZON + 1];
} RubixTables;

typedef enum {
  RUBIX_TABLES_SMALL,
  RUBIX_TABLES_LARGE,
} RubixTablesSize;

/* The tables last as long as the process. */
const RubixTables *rubix_tables_get (RubixTablesSize size, GCancellable *cancellable,
                                     GError **error);

/* The large tables if they are at hand, or if this process has now spent as long with the @small
 * ones as it takes to get them. Otherwise, or if they cannot be had, @small. */
const RubixTables *rubix_tables_upgrade (const RubixTables *small, const RubixQuest *quest);

/* Adds the time that a quest took to what this process has spent. */
void rubix_tables_charge (const RubixQuest *quest);
