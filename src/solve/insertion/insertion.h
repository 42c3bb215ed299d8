#pragma once

/* Solves one small subpuzzle by inserting macros anywhere in a solution of what came before it. */

#include "solve/insertion/macro-table.h"

typedef struct {
  guint window; /* macros go among this many moves at the end */
  guint width;  /* of the beam */
  guint bound;  /* give up unless the result has fewer moves than this */
  guint slope;  /* in eighths of a move, the least that one more piece is taken to cost; may be 0 */
} RubixEffort;

/* @homes is what @skeleton leaves of @sub. The macros of @table must be able to take that to @goal:
 * it has every 3-cycle, or every effect that there is. Fails if canceled or past the bound. */
gboolean rubix_insert_macros (RubixSkeleton *skeleton, const RubixSubpuzzle *sub,
                              const guint8 *homes, const guint8 *goal, const RubixMacroTable *table,
                              const RubixEffort *effort, GCancellable *cancellable);
