#pragma once

/* Gets the two-phase search's tables from the cache, and decides when the large ones pay off. */

#include "solve/cube/search-progress.h"
#include "solve/two-phase/table-layout.h"

typedef enum {
  RUBIX_PHASE_TABLES_SMALL,
  RUBIX_PHASE_TABLES_LARGE,
} RubixPhaseTablesSize;

/* The tables last as long as the process. */
const RubixPhaseTables *rubix_phase_tables_get (RubixPhaseTablesSize size,
                                                GCancellable *cancellable, GError **error);

/* The bytes of those that would have to be built. */
gsize rubix_phase_tables_measure_missing (void);

/* The large tables if they are at hand, or if this process has now spent as long with the @small
 * ones as it takes to get them. Otherwise, or if they cannot be had, @small. */
const RubixPhaseTables *rubix_phase_tables_upgrade (const RubixPhaseTables *small,
                                                    const RubixSearchProgress *progress);

/* Adds the time that a search took to what this process has spent. */
void rubix_phase_tables_add_time (const RubixSearchProgress *progress);
