#pragma once

/* One phase of a list, with its tables from the cache. */

#include "search/phases/perimeter.h"
#include "search/phases/score-table.h"

/* The costs of a state from which the goal can be reached add up to less than this. */
#define RUBIX_SCORE_LIMIT 8192

/* A score table, and the coordinates that it reads. With only one, both are the same. */
typedef struct {
  RubixScoreTable table;
  guint first, second;
  guint16 costs[RUBIX_UNREACHABLE + 1]; /* what each score adds to the sum */
} RubixTerm;

struct RubixPhase {
  const RubixPhaseSpec *spec;
  const RubixModel *model;

  guint n_columns;
  guint8 turns[RUBIX_MODEL_MAX_TURNS]; /* by column */

  /* These have a bit for each column. A block never follows itself, and parallel ones come in
   * rising order. */
  guint64 followers[RUBIX_MODEL_MAX_TURNS], all_columns;
  guint64 goal_columns; /* those that the next phase has too */

  guint n_coordinates, n_terms;
  RubixMoveTable coordinates[RUBIX_MAX_COORDINATES];
  RubixTerm terms[RUBIX_MAX_TABLES];
  RubixPerimeter perimeter;
};

/* The size of the tables of phase @index, or 0 if the cache has them. Does not read them. */
gsize rubix_phase_measure_missing (const RubixPhaseList *list, guint index);

/* Whether they could be loaded from the cache. */
gboolean rubix_phase_load (const RubixPhaseList *list, guint index);

/* Builds them if need be. A phase lasts as long as the process, and any thread may read it. Fails
 * only if canceled or out of memory. */
const RubixPhase *rubix_phase_get (const RubixPhaseList *list, guint index,
                                   GCancellable *cancellable, GError **error);

/* Fills in the value of each coordinate from @first on. Fails if the phase's turns cannot solve one
 * of them. */
gboolean rubix_phase_read (const RubixPhase *self, guint first, const RubixArrangement *arrangement,
                           guint32 *values);
