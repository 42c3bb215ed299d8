#pragma once

/* Tables that take more than a moment to build are kept in the user's cache folder. */

#include "solve/request.h"

/* Fills @bytes, which start as zeros. Reports progress, and fails soon after it is canceled. */
typedef gboolean RubixTableFunc (guint8 *bytes, gconstpointer data, const RubixRequest *request,
                                 GError **error);

typedef struct {
  const char *name; /* of the file, and so different for each table */
  guint version;    /* to be raised whenever the contents change */
  gsize size;
  RubixTableFunc *build;
  gconstpointer data;
} RubixTableRecipe;

/* The table, aligned to a cache line, from memory, from the cache or newly built. It lasts as long
 * as the process. Any thread may ask. Fails only if canceled or out of memory. */
gconstpointer rubix_cache_get (const RubixTableRecipe *recipe, const RubixRequest *request,
                               GError **error);
