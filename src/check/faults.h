#pragma once

/* Says why a state whose pieces are all real cannot be solved. */

#include "base/error.h"
#include "check/decomposition.h"

/* Refuses @colors, naming the piece at fault if one is to blame. @goals are the RubixSchemes of the
 * solved states that they come closest to. */
void rubix_refuse_unsolvable (const RubixDecomposition *decomposition, const guint8 *colors,
                              const GArray *goals, GError **error);

/* Refuses a state for a twist, a flip, parity or else as unreachable, where no one piece is to
 * blame. Returns FALSE. */
gboolean rubix_refuse_arrangement (RubixError code, GError **error);
