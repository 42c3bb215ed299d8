#pragma once

/* Decides which stored session each log of a file goes into. No two get the same one. */

#include "store/times/duplicates.h"

typedef struct {
  gint64 session; /* or 0, if it needs a new one */

  /* The gint64 ids of deleted sessions that it once went into, or NULL. Solves that were moved out
   * of those are still there. */
  GArray *deleted;
} RubixDestination;

/* A RubixDestination for each of @logs. */
GArray *rubix_matching_find (RubixConnection *connection, const GPtrArray *logs,
                             const RubixDuplicates *duplicates);

/* What the table of aliases calls the source of @log. */
const char *rubix_matching_get_source (const RubixSessionLog *log);
