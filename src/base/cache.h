#pragma once

/* Tables that take more than a moment to build are kept in files: in the folder that RUBIX_CACHE
 * names, or else in rubix/ in the user's cache folder. Any thread may call these functions. */

#include "base/cache-file.h"

/* The table, aligned to a cache line, from memory, from the cache or newly built with @data. It
 * lasts as long as the process. Fails only if canceled or out of memory. */
gconstpointer rubix_cache_get (const RubixTableRecipe *recipe, gconstpointer data,
                               GCancellable *cancellable, GError **error);

/* Whether the table can be had without building it, unless its file turns out to be damaged. */
gboolean rubix_cache_contains (const RubixTableRecipe *recipe);

/* The table's size, or 0 if the cache contains it. */
gsize rubix_cache_measure_missing (const RubixTableRecipe *recipe);

/* Like rubix_cache_contains(), but it loads the table, and so notices a damaged one. */
gboolean rubix_cache_load (const RubixTableRecipe *recipe);

/* Fails if this process has built a table that it could not save, and says why. */
gboolean rubix_cache_check_saved (GError **error);
