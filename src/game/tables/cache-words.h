#pragma once

/* What the command `cache` reads and says, in every front end. */

#include "base/cache-folder.h"

typedef enum {
  RUBIX_CACHE_LIST,
  RUBIX_CACHE_EMPTY,
  RUBIX_CACHE_BUILD,
} RubixCacheAction;

/* @text is the command's argument, or NULL. */
gboolean rubix_cache_action_parse (const char *text, RubixCacheAction *action, GError **error);

/* A line for each of the RubixCacheEntries, and one with their total and their folder. */
char *rubix_describe_cache (const GArray *entries);

/* For a preference row: the cache's size as it is now. @is_empty is optional. */
char *rubix_describe_cache_size (gboolean *is_empty);

char *rubix_describe_emptying (guint64 freed);
