#pragma once

/* Lists and empties the table cache. Other files in its folder are neither counted nor removed. */

#include <glib.h>

typedef struct {
  char *name;
  guint64 size;
} RubixCacheEntry;

/* The RubixCacheEntries of the tables and their parts, by name. A missing folder has none. */
GArray *rubix_cache_list (GError **error);

guint64 rubix_cache_sum_sizes (const GArray *entries);

/* Removes those files, and sets @freed to their size. A process that is using a table keeps it. If
 * some cannot be removed, the rest still are, and the error names the first. */
gboolean rubix_cache_empty (guint64 *freed, GError **error);
