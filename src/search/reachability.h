#pragma once

/* Tells by a stabilizer chain whether generators can take a position to a goal at all. */

#include <gio/gio.h>

#include "search/generators.h"

typedef enum {
  RUBIX_REACH_NO,
  RUBIX_REACH_YES,
  RUBIX_REACH_UNKNOWN, /* the group is too large, or the goal leaves too many choices */
} RubixReach;

typedef struct RubixReachability RubixReachability;

/* Borrows both. @patterns are as for rubix_projection_new(), which must have accepted them. The
 * chains are built when they are first needed, and any thread may ask. */
RubixReachability *rubix_reachability_new (const RubixGenerators *generators,
                                           const GArray *patterns);
void rubix_reachability_free (RubixReachability *self);

/* @faces has the face that each sticker's color belongs to. */
RubixReach rubix_reachability_test (RubixReachability *self, const guint8 *faces,
                                    GCancellable *cancellable);
