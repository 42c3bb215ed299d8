#pragma once

/* The 3×3×3's bad edges in the sense of the ZZ method: those that cannot be solved without a
 * quarter turn about some axis. The usual axis is that of F and B. */

#include "engine/state.h"

#define RUBIX_N_EDGE_AXES 3

/* "FB", "RL" or "UD". */
const char *rubix_edge_axis_get_name (guint axis);

gboolean rubix_bad_edges_apply_to (const RubixPuzzle *puzzle);

/* Whether @piece is the place of an edge that is bad for @axis, going by the centers. */
gboolean rubix_is_bad_edge (const RubixState *state, guint piece, guint axis);
