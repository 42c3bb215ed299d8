#pragma once

/* Scores one coordinate, or two together, by how unlikely a short random walk is to reach the goal.
 * A score is the logarithm of that chance, negated, and is 0 only at the goal.
 *
 * A distance would tell less. The more ways there are to solve some pieces, the likelier it is that
 * one of them solves the others too, and the scores of several tables can be added. */

#include <gio/gio.h>

#include "search/phases/classes.h"

/* The score of values that no turns lead to the goal from. */
#define RUBIX_UNREACHABLE G_MAXUINT8

typedef struct {
  guint32 row_length;
  const guint32 *entries; /* as in RubixClasses; NULL with one coordinate */
  const guint16 *images;
  const guint8 *scores; /* [class][value of the second] */
} RubixScoreTable;

/* Fails soon after it is canceled. */
gboolean rubix_score_table_write (const RubixTableSource *source, RubixSectionWriter *file,
                                  GCancellable *cancellable);

/* Reads that at @cursor, and borrows the bytes. */
void rubix_score_table_map (RubixScoreTable *self, const RubixTableSource *source,
                            const guint8 **cursor);
